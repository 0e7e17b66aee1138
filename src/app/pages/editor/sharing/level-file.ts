/** A level as a text file. */
import { writeLevel } from '@games/snake/level/formats/level-text';
import type { Level } from '@games/snake/level/model/level';

/** Of the level's name, only letters and digits go into the file's, so that it is safe on any system. */
export function levelFile(level: Level): File {
  const words = level.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = `${['snake-level', ...words].join('-')}.txt`;
  return new File([writeLevel(level)], name, { type: 'text/plain' });
}
