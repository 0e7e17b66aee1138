/**
 * A player's lifetime figures, as a grow-only counter: each browser adds only to its own figures,
 * copies of those merge by the higher value, and the sum of all browsers is shown.
 */
import { revertMembers } from '@app/shared/storage/revert';
import * as v from 'valibot';
import type { Figures, FiguresByGame } from './figures';
import { addByGame, figuresByGameSchema, laterFigures, moment, wholeNumber } from './figures';
import { mergeMembers } from './merge-members';

export const REMEMBERED_RUNS = 200;

/** How far a run has been counted. */
export interface RunMark {
  readonly tick: number;
  /** Its highest score, which tells a new meal from one that was undone and is eaten again. */
  readonly topScore: number;
  readonly isOver: boolean;
}

/** The figures of some steps of one run. */
export interface Stint {
  readonly runId: string;
  readonly game: string;
  readonly figures: Figures;
  /** Where it ends. */
  readonly mark: RunMark;
}

interface DeviceFigures {
  /** When this browser began to count. */
  readonly since: number;
  readonly games: FiguresByGame;
}

export interface Lifetime {
  /** This browser's key in `devices`, once it has counted anything. A backup's is ignored. */
  readonly device?: string;
  readonly devices: Readonly<Record<string, DeviceFigures>>;
  /** By run id, the oldest first. */
  readonly runs: Readonly<Record<string, RunMark>>;
}

export const NO_LIFETIME: Lifetime = { devices: {}, runs: {} };

export const lifetimeSchema: v.GenericSchema<unknown, Lifetime> = v.object({
  device: v.optional(v.string()),
  devices: v.record(v.string(), v.object({ since: moment, games: figuresByGameSchema })),
  runs: v.record(
    v.string(),
    v.object({ tick: wholeNumber, topScore: wholeNumber, isOver: v.boolean() }),
  ),
});

/** A run's end is new even at an earlier tick, since a crash of the browser can set a run back. */
export function isBeyond(next: Omit<RunMark, 'topScore'>, counted: RunMark | undefined): boolean {
  return !counted || (!counted.isOver && (next.isOver || next.tick > counted.tick));
}

/** Adds a stint, unless it is counted already. `first` is used if the browser has no figures yet. */
export function withStint(
  lifetime: Lifetime,
  { runId, game, figures, mark }: Stint,
  first: { readonly device: string; readonly since: number },
): Lifetime {
  if (!isBeyond(mark, lifetime.runs[runId])) return lifetime;
  const { device = first.device, devices } = lifetime;
  const { since, games } = devices[device] ?? { since: first.since, games: {} };
  const others = Object.entries(lifetime.runs).filter(([id]) => id !== runId);
  return {
    device,
    devices: { ...devices, [device]: { since, games: addByGame(games, { [game]: figures }) } },
    runs: Object.fromEntries([...others.slice(1 - REMEMBERED_RUNS), [runId, mark]]),
  };
}

export function mergeLifetime(kept: Lifetime, added: Lifetime): Lifetime {
  return {
    ...kept,
    devices: mergeMembers(kept.devices, added.devices, (a, b) => ({
      since: Math.min(a.since, b.since),
      games: mergeMembers(a.games, b.games, laterFigures),
    })),
    runs: mergeMembers(kept.runs, added.runs, (a, b) => (isBeyond(b, a) ? b : a)),
  };
}

export function revertLifetime(now: Lifetime, before: Lifetime, after: Lifetime): Lifetime {
  return {
    ...now,
    devices: revertMembers(now.devices, before.devices, after.devices),
    runs: revertMembers(now.runs, before.runs, after.runs),
  };
}

/** The sum of all browsers. */
export function figuresIn({ devices }: Lifetime): FiguresByGame {
  return Object.values(devices).reduce<FiguresByGame>(
    (sum, { games }) => addByGame(sum, games),
    {},
  );
}

/** When the first game was counted, if any has been. */
export function startOf({ devices }: Lifetime): number | undefined {
  return Object.values(devices)
    .map(({ since }) => since)
    .sort((a, b) => a - b)[0];
}
