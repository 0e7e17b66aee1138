/** A level as a short text for a link: its file, deflated, in the same envelope as a replay. */
import { checksumOf, seal, unseal } from '@engine/replay/codec/envelope';
import { padded } from '@engine/replay/codec/packing';
import { hasFragileEnd } from '@engine/replay/codec/received-data';
import { ReplayError, type ReplayProblem } from '@engine/replay/replay-problem';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import type { Level } from '../model/level';
import { LevelError, MAX_LEVEL_CHARACTERS, type LevelProblem } from './level-problem';
import { readLevelText, writeLevel } from './level-text';
import { linesOf } from './lines';
import { attempt, type Reading } from './reading';

/** Deflate can swell a piece a thousandfold. */
const PIECE_BYTES = 256;
const TOO_LONG: LevelProblem = { code: 'tooLong', limit: MAX_LEVEL_CHARACTERS };

/** A code that ends in a letter or digit. It is made at once, unlike a replay's, for use in an address. */
export function encodeLevel(level: Level): string {
  const packed = new Uint8Array(deflateSync(strToU8(writeLevel(level)), { level: 9 }));
  const code = seal(packed);
  return hasFragileEnd(code) ? seal(padded(packed)) : code;
}

/** The same for two levels that differ only in their solutions. Bests are kept under it. */
export function levelDigest(level: Level): string {
  return checksumOf(writeLevel({ ...level, solution: null }));
}

function inflated(packed: Uint8Array): string {
  const bytes = new Uint8Array(MAX_LEVEL_CHARACTERS);
  let size = 0;
  const inflater = new Inflate((piece) => {
    if (size + piece.length > bytes.length) throw new LevelError(TOO_LONG);
    bytes.set(piece, size);
    size += piece.length;
  });
  for (let offset = 0; offset < packed.length; offset += PIECE_BYTES) {
    const end = offset + PIECE_BYTES;
    inflater.push(packed.subarray(offset, end), end >= packed.length);
  }
  return strFromU8(bytes.subarray(0, size));
}

function problemFor(problem: ReplayProblem): LevelProblem {
  switch (problem.code) {
    case 'empty':
      return { code: 'empty' };
    case 'newerFormat':
      return problem;
    case 'cutOff':
    case 'cutOffAtStart':
      return { code: 'cutOff' };
    default:
      return problem.code === 'tooLarge' ? TOO_LONG : { code: 'damaged' };
  }
}

function textIn(code: string): string {
  try {
    return inflated(unseal(code));
  } catch (error) {
    if (error instanceof LevelError) throw error;
    throw new LevelError(
      error instanceof ReplayError ? problemFor(error.problem) : { code: 'damaged' },
    );
  }
}

/** Any text gives a level or a problem. */
export function decodeLevel(code: string): Reading {
  return attempt(() => ({ level: readLevelText(linesOf(textIn(code))), omissions: [] }));
}
