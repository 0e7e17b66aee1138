/** Finds a mechanic's picture. It imports no mechanic, so that the menu can use it. */

export function pictureOf(id: string): string {
  return `pictures/mechanics/${id.replace('=', '-')}.svg`;
}
