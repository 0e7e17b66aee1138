/** A level of the player's as it is stored: the text of its file, which carries its own version. */
import { MAX_TIME } from '@app/shared/storage/max-time';
import { wholeNumber } from '@engine/schemas';
import { readLevel } from '@games/snake/level/formats/read-level';
import type { Level } from '@games/snake/level/model/level';
import * as v from 'valibot';

export const LEVEL_ID = /^[\w-]{1,100}$/;

export const STORED_LEVEL = v.object({
  text: v.pipe(
    v.string(),
    v.check((text) => !readLevel(text).problem),
  ),
  /** When it was last changed, in milliseconds since 1970. */
  changed: wholeNumber(0, MAX_TIME),
});

export type StoredLevel = v.InferOutput<typeof STORED_LEVEL>;

export interface SavedLevel extends StoredLevel {
  readonly id: string;
}

/** A stored text has been checked, so it always reads. */
export function levelOf({ text }: Pick<StoredLevel, 'text'>): Level {
  const { level, problem } = readLevel(text);
  if (problem) throw new Error(`A stored level does not read: ${problem.code}`);
  return level;
}
