/** A run as the library holds it, and how two copies of one run are merged. */
import type { Resumable, RunFacts } from './recorded-run';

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

export const NOT_RESUMABLE: Resumable = { resumeKey: '', isOpen: false };

/** Whether a copy got further. On a top ten the score decides, since the list keeps the higher. */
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
