/** The part of stopping that applies among rivals, so that nobody wins by waiting for the others. */
import type { Outcome } from '@engine/game';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { foodsEatenIn } from '../core/foods';
import type { Action } from '../core/rules';
import { snakeCount } from '../core/settings';
import { eliminationsIn, headOf, ownerOf, scoresOf } from '../core/snake';
import type { Snake, SnakeCause, SnakeEvent, SnakeState } from '../core/state';

declare module '../core/state' {
  interface Snake {
    /** How long it has been stopped, where that is limited. */
    readonly stoppedMs?: number;
  }
  interface SnakeState {
    /** The time played when a food was last eaten, where a stalemate is possible. */
    readonly lastMealMs?: number;
  }
  interface SnakeEvents {
    timedOut: ByPlayer;
  }
  interface Endings {
    timedOut: true;
    /** The last snake alive has fewer points than one that is out. */
    outscored: true;
    stalemate: true;
  }
}

export const MAX_STANDSTILL_MS = 3000;
/** Long enough to cross the largest board at the slowest speed. */
export const STALEMATE_MS = 120_000;

/** A snake that has stood still for too long is out. A lone one may take its time. */
export const timeStandstills: Action = (state, { tickMs }) => {
  if (snakeCount(state.settings) === 1) return quietly(state);
  const events: SnakeEvent[] = [];
  const snakes = state.snakes.map(({ stoppedMs: before = 0, ...snake }, index): Snake => {
    if (snake.crash || !snake.stopped) return snake;
    const stoppedMs = before + tickMs(state);
    if (stoppedMs < MAX_STANDSTILL_MS) return { ...snake, stoppedMs };
    events.push({ name: 'timedOut', player: ownerOf(snake, index), at: headOf(snake) });
    return { ...snake, turns: [], crash: 'timedOut' };
  });
  return { state: { ...state, snakes }, events };
};

/** A survivor that is stopped has not won yet: the game goes on until it moves or is out. */
function verdictOn(
  state: SnakeState,
  winner: number,
  cause: SnakeCause,
): Outcome<SnakeCause> | null {
  const scores = scoresOf(state);
  if (itemAt(scores, winner) < Math.max(...scores)) {
    return { result: 'tie', winner: null, cause: 'outscored' };
  }
  const isStopped = state.snakes.some(
    (snake, index) => ownerOf(snake, index) === winner && snake.stopped,
  );
  return isStopped ? null : { result: 'won', winner, cause };
}

/** Staying alive takes no skill here, so the last snake must also be moving and not behind. */
const judgeSurvivor: Action = (state) => {
  const out = eliminationsIn(state);
  const alive = [...scoresOf(state).keys()].filter((player) =>
    out.every((one) => one.player !== player),
  );
  if (out.length === 0 || alive.length !== 1) return quietly(state);
  const { cause } = state.outcome ?? itemAt(out, 0);
  return quietly({ ...state, outcome: verdictOn(state, itemAt(alive, 0), cause) });
};

/** Snakes can also circle for ever, so a long time without a meal is a tie. */
export const judgeStalemate: Action = (state, _rules, earlier) => {
  const { settings, outcome, elapsedMs, lastMealMs = 0 } = state;
  if (outcome || snakeCount(settings) === 1) return quietly(state);
  if (foodsEatenIn(earlier) > 0) return quietly({ ...state, lastMealMs: elapsedMs });
  if (elapsedMs - lastMealMs < STALEMATE_MS) return quietly(state);
  return quietly({ ...state, outcome: { result: 'tie', winner: null, cause: 'stalemate' } });
};

export const judgeWaiting: Action = (state, rules, earlier) =>
  judgeStalemate(judgeSurvivor(state, rules, earlier).state, rules, earlier);
