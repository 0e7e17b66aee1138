/** A replay as a short text and back. Unpacked, it is a line of JSON and then the input log. */
import * as v from 'valibot';
import { MAX_SEED } from '../../random';
import { wholeNumber } from '../../schemas';
import { MAX_TICKS, type Replay } from '../replay';
import { ReplayError, type ReplayProblem } from '../replay-problem';
import { MAX_UNPACKED_BYTES, seal, tooLarge, unseal } from './envelope';
import { logFromBytes, logToBytes } from './log-bytes';
import { joined, pack, padded, unpack } from './packing';
import { hasFragileEnd } from './received-data';

const NEWLINE = 0x0a;
const MAX_NAME_LENGTH = 40;
/** Data nested without end would overflow the stack on its way to the worker. */
const MAX_DEPTH = 8;

function isShallow(data: unknown, room = MAX_DEPTH): boolean {
  if (typeof data !== 'object' || data === null) return true;
  return room > 0 && Object.values(data).every((member) => isShallow(member, room - 1));
}

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const plainData = v.pipe(v.unknown(), v.check(isShallow));

/** The members of a replay apart from its log. */
export const REPLAY_HEAD = {
  rules: v.object({ game: name, version: count }),
  address: v.object({ mode: name, query: v.record(v.string(), v.string()) }),
  settings: plainData,
  seed: wholeNumber(0, MAX_SEED),
  autopilot: v.boolean(),
  ticks: count,
};

/** `kinds` is the format's name for the log's distinct inputs. */
const HEAD_LINE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ ...REPLAY_HEAD, kinds: v.array(plainData) }),
);

function checkLength(ticks: number): void {
  if (ticks > MAX_TICKS) throw new ReplayError({ code: 'tooManyTicks', limit: MAX_TICKS });
}

/** A code that ends in a letter or digit. Rejects with a `ReplayError` beyond the limits. */
export async function encodeReplay({ log, ...head }: Replay): Promise<string> {
  checkLength(head.ticks);
  const line = new TextEncoder().encode(
    `${JSON.stringify({ ...head, kinds: log.distinctInputs })}\n`,
  );
  const bytes = joined([line, logToBytes(log)]);
  if (bytes.length > MAX_UNPACKED_BYTES) throw tooLarge();
  const packed = await pack(bytes);
  const code = seal(packed);
  // Base64url can end in `_` or `-` only where the number of bytes is a multiple of three.
  return hasFragileEnd(code) ? seal(padded(packed)) : code;
}

export type Decoded =
  | { readonly replay: Replay; readonly problem?: never }
  | { readonly replay?: never; readonly problem: ReplayProblem };

function readBytes(bytes: Uint8Array): Replay {
  const lineEnd = bytes.indexOf(NEWLINE) + 1;
  const line = new TextDecoder().decode(bytes.subarray(0, lineEnd));
  const read = v.safeParse(HEAD_LINE, line, { abortEarly: true });
  if (!read.success) throw new ReplayError({ code: 'badHeader' });
  const { kinds, ...head } = read.output;
  checkLength(head.ticks);
  return { ...head, log: logFromBytes(bytes.subarray(lineEnd), kinds, head.ticks) };
}

/** Any text gives a replay or a problem. Whether the replay can be played is for its game to say. */
export async function decodeReplay(code: string): Promise<Decoded> {
  try {
    return { replay: readBytes(await unpack(unseal(code))) };
  } catch (error) {
    if (error instanceof ReplayError) return { problem: error.problem };
    throw error;
  }
}
