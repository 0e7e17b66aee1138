/** Makes names for levels that have none of their own. */
import { MAX_NAME_LENGTH } from '@games/snake/level/model/level';

/** Cutting may leave half of a surrogate pair, which goes too. */
function clipped(text: string, length: number): string {
  return text
    .slice(0, length)
    .replace(/[\ud800-\udbff]$/, '')
    .trim();
}

/** Such as "Maze (2)": the first that is not taken. */
export function copyName(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \(\d+\)$/, '');
  for (let number = 2; ; number++) {
    const suffix = ` (${number})`;
    const copy = clipped(stem, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!taken.includes(copy)) return copy;
  }
}

/** A file's name on one line, without its extension. */
export function nameFromFile(fileName: string): string {
  return clipped(fileName.replace(/\.\w+$/, '').replace(/\s+/g, ' '), MAX_NAME_LENGTH);
}
