/** How runs are stored: in IndexedDB, as pending saves and in a backup. Stored names never change. */
import { MAX_TIME } from '@app/shared/storage/max-time';
import { REPLAY_HEAD } from '@engine/replay/codec/codec';
import type { InputLog } from '@engine/replay/replay';
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';
import {
  factsOf,
  ORIGINS,
  seriesOf,
  type Piece,
  type PortableRun,
  type RunSummary,
  type StoredPortableRun,
} from './kept-run';
import { printLog } from './pending-saves.service';
import type { RunSave } from './run-save';
import { addressOfOldRun, migratedResumeKey } from './version-1';

const MAX_TEXT_LENGTH = 100;

const text = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_TEXT_LENGTH));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const FACTS = {
  id: text,
  title: text,
  board: v.nullable(text),
  playedAt: wholeNumber(0, MAX_TIME),
  playedMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
  score: count,
  isOver: v.boolean(),
};
const LISTED = { ...FACTS, origin: v.picklist(ORIGINS), ticks: count, isPinned: v.boolean() };
const RESUMABLE = { slot: v.string(), isOpen: v.boolean() };

function withResumeKey<Stored extends { slot: string }>({
  slot,
  ...rest
}: Stored): Omit<Stored, 'slot'> & { resumeKey: string } {
  return { ...rest, resumeKey: migratedResumeKey(slot) };
}

/** A run in a backup, or in version 1 of the database. */
export const portableRunSchema: v.GenericSchema<unknown, StoredPortableRun> = v.pipe(
  v.object({
    ...LISTED,
    code: v.string(),
    address: v.optional(v.string()),
    slot: v.optional(v.string(), ''),
    isOpen: v.optional(v.boolean(), false),
  }),
  v.transform((run) => withResumeKey(run)),
);

export function printPortableRun(run: PortableRun): object {
  const { origin, ticks, isPinned, resumeKey, isOpen, code } = run;
  return { ...factsOf(run), origin, ticks, isPinned, slot: resumeKey, isOpen, code };
}

export const summarySchema: v.GenericSchema<unknown, RunSummary> = v.pipe(
  v.object({
    ...LISTED,
    ...RESUMABLE,
    address: v.string(),
    order: count,
    branch: v.string(),
    fingerprint: v.string(),
    isRestored: v.optional(v.boolean()),
  }),
  v.transform((run) => withResumeKey(run)),
);

/** A row of the database. An index leaves out a row that lacks its member, so these are sparse. */
export function printSummary(summary: RunSummary): { id: string } & Record<string, unknown> {
  const { resumeKey, ...rest } = summary;
  return {
    ...rest,
    slot: resumeKey,
    ...(summary.isOpen && { openKey: resumeKey }),
    ...(summary.origin === 'played' && { series: seriesOf(summary) }),
    ...(!summary.isPinned && !summary.isRestored && { unpinnedOrder: summary.order }),
  };
}

const logSchema: v.GenericSchema<unknown, InputLog> = v.pipe(
  v.object({ kinds: v.array(v.unknown()), ticks: v.array(count), picks: v.array(count) }),
  v.check(({ ticks, picks }) => ticks.length === picks.length),
  v.transform(({ kinds, ticks, picks }) => ({ distinctInputs: kinds, ticks, inputIndexes: picks })),
);

export const pieceSchema: v.GenericSchema<unknown, Piece> = v.union([
  v.object({ fromTick: v.literal(0), code: v.string() }),
  v.object({ fromTick: count, log: logSchema }),
]);

export function printPiece(id: string, piece: Piece): object {
  return 'log' in piece ? { id, ...piece, log: printLog(piece.log) } : { id, ...piece };
}

/** One from version 1 has the whole log, and neither a branch nor an address. */
export const pendingSaveSchema: v.GenericSchema<string, RunSave> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    ...FACTS,
    ...RESUMABLE,
    address: v.optional(v.string()),
    branch: v.optional(v.string()),
    isChosen: v.optional(v.boolean()),
    after: v.optional(
      v.nullable(v.object({ branch: v.string(), ticks: count, digest: v.optional(v.number()) })),
      null,
    ),
    replay: v.object({ ...REPLAY_HEAD, log: logSchema }),
  }),
  v.transform((save) => ({
    ...withResumeKey(save),
    address: save.address ?? addressOfOldRun(save.title, save.replay),
    branch: save.branch ?? `${save.id} at ${save.replay.ticks} with ${save.score}`,
  })),
);
