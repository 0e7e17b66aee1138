/** How runs are stored: in IndexedDB, as pending saves and in a backup. Stored names never change. */
import { REPLAY_HEAD } from '@engine/replay/codec/codec';
import type { InputLog } from '@engine/replay/replay';
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';
import { ORIGINS, type KeptRun } from './kept-run';
import { migratedResumeKey } from './legacy-resume-key';
import type { RecordedRun } from './recorded-run';

const MAX_TEXT_LENGTH = 100;
/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const text = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_TEXT_LENGTH));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const FACTS = {
  id: text,
  title: text,
  board: v.nullable(text),
  playedAt: wholeNumber(0, MAX_TIME),
  playedMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
  score: count,
  isOver: v.boolean(),
};
const RESUMABLE = { slot: v.string(), isOpen: v.boolean() };

export const portableRunSchema = v.object({
  ...FACTS,
  origin: v.picklist(ORIGINS),
  ticks: count,
  isPinned: v.boolean(),
  code: v.string(),
});

export const keptRunSchema: v.GenericSchema<unknown, KeptRun> = v.pipe(
  v.object({ ...portableRunSchema.entries, ...RESUMABLE }),
  v.transform(({ slot, ...run }) => ({ ...run, resumeKey: migratedResumeKey(slot) })),
);

/** A run as IndexedDB holds it. `keptRunSchema` reads it back. */
export function toStored({ resumeKey, ...run }: KeptRun): object {
  return { ...run, slot: resumeKey };
}

const logSchema: v.GenericSchema<unknown, InputLog> = v.pipe(
  v.object({ kinds: v.array(v.unknown()), ticks: v.array(count), picks: v.array(count) }),
  v.check(({ ticks, picks }) => ticks.length === picks.length),
  v.transform(({ kinds, ticks, picks }) => ({ distinctInputs: kinds, ticks, inputIndexes: picks })),
);

export const pendingSaveSchema: v.GenericSchema<string, RecordedRun> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ ...FACTS, ...RESUMABLE, replay: v.object({ ...REPLAY_HEAD, log: logSchema }) }),
  v.transform(({ slot, ...run }) => ({ ...run, resumeKey: migratedResumeKey(slot) })),
);
