/** What a save, or a copy from a backup, changes in the run that is kept. */
import { logFrom } from '@engine/replay/log-writer';
import {
  factsOf,
  fingerprintOf,
  keptRunOf,
  type KeptRun,
  type ListedRun,
  type Piece,
  type PortableRun,
  type RunSummary,
} from './kept-run';
import type { BranchPoint, RunSave } from './recorded-run';

/** A new summary, and at most one piece. A piece with a code takes the place of all the others. */
export interface RunUpdate {
  readonly summary: RunSummary;
  readonly piece?: Piece;
}

/** A save, with the code of its replay if it holds the whole log. */
export type EncodedSave = RunSave & { readonly code: string };

type Progress = Pick<ListedRun, 'board' | 'score' | 'ticks'>;

/** Whether a copy got further. On a top ten the score decides, since the list keeps the higher. */
export function isFurther(run: Progress, other: Progress): boolean {
  const lead = run.board ? run.score - other.score : 0;
  return (lead || run.ticks - other.ticks) > 0;
}

function summaryOf(save: RunSave, kept: RunSummary | undefined, order: number): RunSummary {
  const { resumeKey, isOpen, branch, replay } = save;
  return {
    ...factsOf(save),
    resumeKey,
    isOpen,
    branch,
    origin: replay.autopilot ? 'autopilot' : 'played',
    ticks: replay.ticks,
    isPinned: kept?.isPinned ?? false,
    order,
    fingerprint: '',
  };
}

/** A save with no new steps only says whether its tab still has the run open. */
function reopenedOrClosed(
  kept: RunSummary,
  { resumeKey, isOpen }: RunSave,
  order: number,
): RunUpdate {
  return { summary: kept.isOver ? kept : { ...kept, resumeKey, isOpen, order } };
}

/** Whether a save can be appended. It may overlap its own branch's earlier saves, but no other's. */
function continues(
  kept: RunSummary,
  branch: string,
  after: Pick<BranchPoint, 'branch' | 'ticks'>,
): boolean {
  return kept.branch === branch
    ? kept.ticks >= after.ticks
    : kept.branch === after.branch && kept.ticks === after.ticks;
}

function appended(kept: RunSummary, save: RunSave, order: number): RunUpdate {
  const { ticks, log } = save.replay;
  if (ticks < kept.ticks) return { summary: kept };
  if (ticks === kept.ticks) return reopenedOrClosed(kept, save, order);
  const piece = { fromTick: kept.ticks, log: logFrom(log, kept.ticks) };
  return { summary: summaryOf(save, kept, order), ...(piece.log.ticks.length > 0 && { piece }) };
}

/** Saves may come from several tabs, twice, or out of order. `order` is above that of every run. */
export function afterSave(
  kept: RunSummary | undefined,
  save: EncodedSave,
  order: number,
): RunUpdate | 'diverged' | 'superseded' {
  const { branch, after, code } = save;
  if (kept && continues(kept, branch, after ?? { branch, ticks: 0 }))
    return appended(kept, save, order);
  if (after) return 'diverged';
  const summary = { ...summaryOf(save, kept, order), fingerprint: fingerprintOf(code) };
  if (!kept || isFurther(summary, kept)) return { summary, piece: { fromTick: 0, code } };
  return summary.fingerprint === kept.fingerprint
    ? reopenedOrClosed(kept, save, order)
    : 'superseded';
}

/** The same change on a run in memory. */
export function updated(kept: KeptRun | undefined, { summary, piece }: RunUpdate): KeptRun {
  const pieces = piece?.fromTick === 0 ? [] : (kept?.pieces ?? []);
  return { summary, pieces: piece ? [...pieces, piece] : pieces };
}

/** Whether restoring a backup's copy of a run would change anything. */
export function addsTo(
  kept: RunSummary | undefined,
  backup: Progress & { readonly isPinned: boolean },
): boolean {
  return !kept || isFurther(backup, kept) || (backup.isPinned && !kept.isPinned);
}

/** Null if the backup has nothing new. A restored run takes its place in the order by its date. */
export function afterRestore(kept: RunSummary | undefined, backup: PortableRun): RunUpdate | null {
  if (!addsTo(kept, backup)) return null;
  const isPinned = backup.isPinned || !!kept?.isPinned;
  if (kept && !isFurther(backup, kept)) return { summary: { ...kept, isPinned } };
  const { summary, pieces } = keptRunOf(
    { ...backup, isPinned },
    Math.max(backup.playedAt, kept?.order ?? 0),
  );
  return { summary, piece: pieces[0] };
}
