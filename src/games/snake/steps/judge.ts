/** Decides whether a tick has ended the level or the game, and how. */
import type { Outcome } from '@engine/game';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { isSolid } from '../cell';
import { LEVELS } from '../levels';
import type { SnakeCause, SnakeEvent, SnakeRule, SnakeState, SnakeStep } from '../state';

type Verdict = Outcome<SnakeCause> | null;

function isFilled({ foods, board }: SnakeState): boolean {
  return foods.length === 0 && board.every((row) => row.every(isSolid));
}

/** The only candidate wins. None, or several, is a tie. */
function between(candidates: readonly number[], cause: SnakeCause): Verdict {
  return candidates.length === 1
    ? { result: 'won', winner: itemAt(candidates, 0), cause }
    : { result: 'tie', winner: null, cause };
}

function judgeLoneSnake(state: SnakeState): Verdict {
  const { crash } = itemAt(state.snakes, 0);
  if (isFilled(state)) return between([0], 'filled');
  return crash && { result: 'lost', winner: null, cause: crash };
}

function judgeRivals(state: SnakeState, earlier: readonly SnakeEvent[]): Verdict {
  const { snakes, settings } = state;
  const alive = snakes.flatMap(({ crash }, player) => (crash ? [] : player));
  const [cause] = earlier.flatMap((e) => ('player' in e ? (snakes[e.player]?.crash ?? []) : []));
  if (cause && alive.length <= 1) return between(alive, cause);
  // Nobody need watch the computer's snakes fight on.
  if (cause && alive.every((player) => player >= settings.players)) {
    return { result: 'lost', winner: null, cause };
  }
  if (!isFilled(state)) return null;
  const scoreOf = (player: number): number => itemAt(snakes, player).score;
  const best = Math.max(...alive.map(scoreOf));
  return between(
    alive.filter((player) => scoreOf(player) === best),
    'filled',
  );
}

function judgeLevel(state: SnakeState): SnakeStep {
  const { level } = state;
  const { crash, body } = itemAt(state.snakes, 0);
  if (!crash) return quietly(state);
  if (body.length < itemAt(LEVELS, level).target) {
    return quietly({ ...state, outcome: { result: 'lost', winner: null, cause: crash } });
  }
  const outcome = level === LEVELS.length - 1 ? between([0], 'targetReached') : null;
  const events = [{ name: 'levelWon', level: level + 1 } as const];
  return { state: { ...state, stage: 'levelWon', outcome }, events };
}

export const judge: SnakeRule = (state, earlier) => {
  if (state.settings.levels) return judgeLevel(state);
  const outcome = state.snakes.length === 1 ? judgeLoneSnake(state) : judgeRivals(state, earlier);
  return quietly(outcome ? { ...state, outcome } : state);
};
