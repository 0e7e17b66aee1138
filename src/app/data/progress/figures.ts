/** What is counted of a person's play, game by game. */
import * as v from 'valibot';
import { mergeMembers } from './merge-members';

/** Figures that add up. The names are stored, and must never change. */
export type CountName =
  | 'games'
  | 'ms'
  | 'foods'
  | 'bonuses'
  | 'botWins'
  | 'hardBotWins'
  | 'ghostsBeaten'
  | 'levelsWon'
  | 'bricks'
  | 'lines'
  | 'tSpinClears'
  | 'robots'
  | 'jumplessLevels';

/** Figures of which the highest stays. `scoreWith:` is followed by a mechanic's id. */
export type PeakName =
  | 'score'
  | 'length'
  | 'briskScore'
  | 'insaneScore'
  | 'richMixScore'
  | `scoreWith:${string}`
  | 'balls'
  | 'linesAtOnce'
  | 'robotsAtOnce';

type Numbers<Name extends string> = Readonly<Partial<Record<Name, number>>>;

export interface Figures {
  readonly counts: Numbers<CountName>;
  readonly peaks: Numbers<PeakName>;
}

/** By the id of a mode, or `daily`. */
export type FiguresByGame = Readonly<Record<string, Figures>>;

export const NO_FIGURES: Figures = { counts: {}, peaks: {} };

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A moment that a date can show, in milliseconds since 1970. */
export const moment = v.pipe(v.number(), v.toDate(), v.transform(Number));

// Any name is kept, so that a later release's figures outlast a visit with this one.
const numbers = v.record(v.string(), wholeNumber);

export const figuresByGameSchema: v.GenericSchema<unknown, FiguresByGame> = v.record(
  v.string(),
  v.object({ counts: numbers, peaks: numbers }),
);

/** The figures of two separate stretches of play, together. */
export function addFigures(a: Figures, b: Figures): Figures {
  return join(a, b, (one, other) => Math.min(one + other, Number.MAX_SAFE_INTEGER));
}

/** The later of two copies of the same figures, which only ever rise. */
export function laterFigures(a: Figures, b: Figures): Figures {
  return join(a, b, Math.max);
}

export function addByGame(a: FiguresByGame, b: FiguresByGame): FiguresByGame {
  return mergeMembers(a, b, addFigures);
}

export function totalOf(games: readonly Figures[]): Figures {
  return games.reduce(addFigures, NO_FIGURES);
}

function join(a: Figures, b: Figures, joinCounts: (a: number, b: number) => number): Figures {
  return {
    counts: mergeMembers<number>(a.counts, b.counts, joinCounts),
    peaks: mergeMembers<number>(membersOf(a.peaks), membersOf(b.peaks), Math.max),
  };
}

/** A figure that is missing has no key, which the type cannot say. */
function membersOf(peaks: Figures['peaks']): Readonly<Record<string, number>> {
  return peaks as Readonly<Record<string, number>>;
}
