/** Has a bot play a day's own seed by the real rules, and sets the target for gold from its game. */
import { draw, SECOND_DRAW_FROM, type Drawn } from '@app/catalogue/daily/draw';
import { leadOf } from '@app/catalogue/daily/second-draw';
import { dateOf, type Day } from '@app/data/results/day';
import type { Pilot } from '@engine/game';
import { itemAt } from '@engine/lists';
import { Run } from '@engine/runtime/run';
import type { Rules } from '@games/snake/core/rules';
import type { SnakeTypes } from '@games/snake/core/state';
import { Opponent } from '@games/snake/opponents/opponent';
import { settingsOf } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';

/** A game is given up after this long, or once its score has stood still for `STALL_TICKS`. */
const MAX_TICKS = 10_000;
const STALL_TICKS = 500;
/** Gold is what the bot has after this many ticks. A person takes longer over it, and must survive. */
const PACE_TICKS = { usual: 350, hard: 250 };
/** The bot must go on to this many times gold, so that gold is well short of running out of room. */
const MARGIN = 1.5;
/** A mix with a lower gold is too slow or too deadly. A higher one would only try a child's patience. */
const GOLD = { min: 12, max: 50 };
const MAX_TAKES = 20;

export interface Trial {
  /** The highest score so far, before the first tick and after each. */
  readonly peaks: readonly number[];
  readonly isOver: boolean;
  readonly playedMs: number;
}

interface Terms {
  /** Ends the trial before the game is over. */
  readonly isEnough?: (peaks: readonly number[]) => boolean;
  readonly handicap?: (pilot: Pilot<SnakeTypes>, rules: Rules) => Pilot<SnakeTypes>;
}

/** The bot is the medium opponent, which sees what a person sees and plans no tour of the board. */
export function play({ seed, mix }: Drawn, { isEnough, handicap }: Terms = {}): Trial {
  const settings = settingsOf(mix);
  const rules = snakeGame.rulesFor(settings);
  const bot = new Opponent(rules, 0, 'medium');
  const setup = { id: 'trial', settings, seed, autopilot: true };
  const run = new Run<SnakeTypes>(snakeGame, setup, [handicap?.(bot, rules) ?? bot]);
  const peaks = [0];
  const isGivenUp = (): boolean =>
    peaks.length > MAX_TICKS || peaks.at(-STALL_TICKS) === peaks.at(-1);
  while (!run.status.outcome && !isGivenUp() && !isEnough?.(peaks)) {
    run.step();
    peaks.push(Math.max(itemAt(peaks, -1), itemAt(run.status.scores, 0)));
  }
  return { peaks, isOver: !!run.status.outcome, playedMs: run.playedMs };
}

function goldOf(day: Day, take: number): number {
  const isHard = day >= SECOND_DRAW_FROM && leadOf(day).isHard;
  const paceTicks = isHard ? PACE_TICKS.hard : PACE_TICKS.usual;
  const paceIn = (peaks: readonly number[]): number =>
    Math.min(GOLD.max, peaks[paceTicks] ?? Infinity);
  const { peaks } = play(draw(day, take), {
    isEnough: (soFar) => itemAt(soFar, -1) >= MARGIN * paceIn(soFar),
  });
  return Math.min(paceIn(peaks), Math.floor(itemAt(peaks, -1) / MARGIN));
}

/** The day's first mix that gives a sensible gold. A day before 2027 has no choice. */
export function entryFor(day: Day): { readonly take: number; readonly gold: number } {
  for (let take = 0; take < MAX_TAKES; take++) {
    const gold = goldOf(day, take);
    if (gold >= GOLD.min || day < SECOND_DRAW_FROM) return { take, gold };
  }
  throw new RangeError(`None of ${MAX_TAKES} mixes for ${dateOf(day)} is good enough.`);
}
