/** A run as the library holds it, and what happens when two copies of one meet. */
import { SCORE_BOARDS } from '@app/catalogue/score-boards';
import { REPLAY_HEAD } from '@engine/replay/codec/codec';
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';
import type { RecordedRun, Resumable, RunFacts } from './recorded-run';

const MAX_TEXT_LENGTH = 100;
/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

export const ORIGINS = ['played', 'autopilot', 'shared'] as const;

/** What a backup holds of a run. */
export interface PortableRun extends RunFacts {
  readonly origin: (typeof ORIGINS)[number];
  readonly ticks: number;
  readonly isPinned: boolean;
  /** The replay, in the same text as in a link or a file. */
  readonly code: string;
}

export interface KeptRun extends PortableRun, Resumable {}

export const NOT_RESUMABLE: Resumable = { slot: '', isOpen: false };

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

export const keptRunSchema: v.GenericSchema<unknown, KeptRun> = v.object({
  ...portableRunSchema.entries,
  ...RESUMABLE,
});

const logSchema = v.pipe(
  v.object({ kinds: v.array(v.unknown()), ticks: v.array(count), picks: v.array(count) }),
  v.check(({ ticks, picks }) => ticks.length === picks.length),
);

export const noteSchema: v.GenericSchema<string, RecordedRun> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ ...FACTS, ...RESUMABLE, replay: v.object({ ...REPLAY_HEAD, log: logSchema }) }),
);

/** A top ten keeps the higher of a run's scores, and its replay must show that one. */
export function isFurther(run: PortableRun, other: PortableRun): boolean {
  const lead = run.board ? run.score - other.score : 0;
  return (lead || run.ticks - other.ticks) > 0;
}

/** One run from two saves of it, which may be from two tabs and come in either order. */
export function merged(kept: KeptRun | undefined, saved: KeptRun): KeptRun {
  if (!kept) return saved;
  return {
    ...(isFurther(saved, kept) ? saved : kept),
    isOpen: kept.isOpen && saved.isOpen,
    isPinned: kept.isPinned || saved.isPinned,
  };
}

/** A run that is still being played here stays open, unless the backup has more of it. */
export function restored(kept: KeptRun | undefined, backup: PortableRun): KeptRun {
  const run = kept && !isFurther(backup, kept) ? kept : { ...backup, ...NOT_RESUMABLE };
  return { ...run, isPinned: backup.isPinned || !!kept?.isPinned };
}

/** The mode, with its speed where each has a top ten. */
export function labelOf({ board, title }: Pick<RunFacts, 'board' | 'title'>): string {
  return SCORE_BOARDS.find(({ id }) => id === board)?.title ?? title;
}
