/** The names under which the app keeps things in localStorage. */

/** A key with the app's name and a format version, so that other versions never touch it. */
export function storageKey(name: string, version: number): string {
  return `snake-arcade.v${version}.${name}`;
}
