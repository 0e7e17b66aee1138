/** A run as the library holds it: a summary, and its replay in pieces. */
import { decodeReplay, encodeReplay } from '@engine/replay/codec/codec';
import { inputsFrom, LogWriter } from '@engine/replay/log-writer';
import type { InputLog, Replay } from '@engine/replay/replay';
import { ReplayError } from '@engine/replay/replay-problem';
import type { Resumable, RunFacts } from './run-save';

export const ORIGINS = ['played', 'autopilot', 'shared'] as const;

/** What a list shows of a run. */
export interface ListedRun extends RunFacts, Resumable {
  readonly origin: (typeof ORIGINS)[number];
  readonly ticks: number;
  readonly isPinned: boolean;
}

/** A run that is whole in itself, as it is shared and backed up. */
export interface PortableRun extends ListedRun {
  /** The replay, in the same text as in a link or a file. */
  readonly code: string;
}

/** A run from version 1 has no address. */
export type StoredPortableRun = Omit<PortableRun, 'address'> & { readonly address?: string };

export interface RunSummary extends ListedRun {
  /** Higher for a later run, whatever the clock does: a hybrid logical clock. */
  readonly order: number;
  /** The recording that wrote the end of its log. */
  readonly branch: string;
  /** A run from a backup never expires, and takes no other run's place among the latest. */
  readonly isRestored?: boolean;
  /** See `fingerprintOf`. It is empty while the replay is in several pieces. */
  readonly fingerprint: string;
}

/** The first piece is a replay's code. Each later one adds the inputs from its `fromTick` on. */
export type Piece =
  | { readonly fromTick: 0; readonly code: string }
  | { readonly fromTick: number; readonly log: InputLog };

export interface KeptRun {
  readonly summary: RunSummary;
  readonly pieces: readonly Piece[];
}

export const NOT_RESUMABLE: Resumable = { resumeKey: '', isOpen: false };

/** The facts alone, without whatever else the object holds. */
export function factsOf(run: RunFacts): RunFacts {
  const { id, title, board, address, playedAt, playedMs, score, isOver } = run;
  return { id, title, board, address, playedAt, playedMs, score, isOver };
}

/** A code's format, length and checksum, by which its run is recognised. */
export function fingerprintOf(code: string): string {
  return code.slice(0, code.lastIndexOf('.'));
}

/**
 * Runs of one series have scores that can be compared: one top ten, or one mix. Those with no address,
 * such as the daily challenges, keep the key that every release has stored for them.
 */
export function seriesOf({ board, title, address }: RunFacts): string {
  return board ?? (address || `${title} `);
}

/** Earlier releases indexed a run under its English title, a space and its address. */
export function isEarlierKeyOf(series: string, key: string): boolean {
  return key.endsWith(` ${series}`);
}

export function keptRunOf({ code, ...run }: PortableRun, order: number): KeptRun {
  const fingerprint = fingerprintOf(code);
  return {
    summary: { ...run, order, branch: fingerprint, fingerprint },
    pieces: [{ fromTick: 0, code }],
  };
}

/** Joins the pieces. Rejects with a `ReplayError` if the first is missing or damaged. */
export async function replayOf({ summary, pieces: [first, ...rest] }: KeptRun): Promise<Replay> {
  const { replay, problem } = await decodeReplay(first && 'code' in first ? first.code : '');
  if (!replay) throw new ReplayError(problem);
  const writer = new LogWriter(replay.log);
  for (const piece of rest) if ('log' in piece) writer.add(inputsFrom(piece.log, 0));
  return { ...replay, ticks: summary.ticks, log: writer.log };
}

/** Rejects with a `ReplayError` if the pieces are damaged, or together beyond a replay's limits. */
export async function portableRunOf(run: KeptRun): Promise<PortableRun> {
  const {
    summary,
    pieces: [first],
  } = run;
  const isWhole = summary.fingerprint !== '' && first && 'code' in first;
  return { ...summary, code: isWhole ? first.code : await encodeReplay(await replayOf(run)) };
}
