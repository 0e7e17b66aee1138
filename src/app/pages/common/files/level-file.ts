/** Reads a level, or another game's map, from a player's file. */
import { FileError } from '@app/data/files/file-problem';
import { readFile } from '@app/data/files/read-file';
import { nameFromFile } from '@app/data/levels/level-names';
import { levelProblemSentence } from '@app/screens/snake/level/reading-words';
import { decodeDamagedText, decodeText } from '@app/shared/files/decode-text';
import { isLevelText } from '@games/snake/level/formats/level-text';
import { linesOf } from '@games/snake/level/formats/lines';
import { readLevel } from '@games/snake/level/formats/read-level';
import type { ReadLevel } from '@games/snake/level/formats/reading';

/** Room for the longest level in any encoding. */
const LIMIT_MIB = 1;
/** A score file's names can read like a map, but its numbers read as these. */
// eslint-disable-next-line no-control-regex -- They are what is looked for.
const CONTROL_CHARACTER = /[\0-\x08]/;
/** A map with no line break is longer than any name. */
const SHORTEST_UNBROKEN_MAP = 1000;

export function startsAsLevel(bytes: Uint8Array): boolean {
  return isLevelText(linesOf(decodeDamagedText(bytes)));
}

/** Whether the bytes were meant as another game's map, whatever state it is in. */
export function looksLikeMap(bytes: Uint8Array): boolean {
  const text = decodeDamagedText(bytes);
  const hasShape = /[\r\n]/.test(text) || text.length >= SHORTEST_UNBROKEN_MAP;
  if (!hasShape || CONTROL_CHARACTER.test(text)) return false;
  const { problem } = readLevel(text);
  return problem?.code !== 'empty' && problem?.code !== 'notALevel';
}

/** A level with no name takes the file's. Throws a `FileError`. */
export async function readLevelFile(file: File): Promise<ReadLevel> {
  const text = decodeText(await readFile(file, LIMIT_MIB));
  if (text === undefined) throw new FileError({ code: 'notText' });
  const reading = readLevel(text);
  if (reading.problem)
    throw new FileError({ code: 'badLevel', cause: levelProblemSentence(reading.problem) });
  const { level, omissions } = reading;
  return { level: { ...level, name: level.name || nameFromFile(file.name) }, omissions };
}
