/** Helps a rule's test to read as a picture. */
import type { GameEvent } from '../game';

/** The symbols of a picture, row by row. Symbols are separated by spaces. */
export function symbolsOf(picture: string): string[][] {
  return picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
}

export function eventNames({ events }: { readonly events: readonly GameEvent[] }): string[] {
  return events.map(({ name }) => name);
}
