/** Decides whether a tick has ended the game, and how. */
import type { Outcome } from '@engine/game';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { isSolid } from '../core/board';
import type { Action, Rules } from '../core/rules';
import { eliminationsIn, scoresOf } from '../core/snake';
import type { SnakeCause, SnakeEvent, SnakeState } from '../core/state';

type Verdict = Outcome<SnakeCause> | null;

function isFilled({ foods, board }: SnakeState, rules: Rules): boolean {
  return foods.length === 0 && board.every((row) => row.every((value) => isSolid(rules, value)));
}

/** Why a player is out, or null while all of that player's snakes are alive. */
function crashOf(state: SnakeState, player: number): SnakeCause | null {
  return eliminationsIn(state).find((one) => one.player === player)?.cause ?? null;
}

/** A single candidate wins. None, or several, is a tie. */
export function winOrTie(candidates: readonly number[], cause: SnakeCause): Verdict {
  return candidates.length === 1
    ? { result: 'won', winner: itemAt(candidates, 0), cause }
    : { result: 'tie', winner: null, cause };
}

function playersLeft(state: SnakeState): number[] {
  return scoresOf(state).flatMap((_, player) => (crashOf(state, player) ? [] : player));
}

/** Of the players who are left, the one with the most points wins. */
export function judgeByScore(state: SnakeState, cause: SnakeCause): Verdict {
  const [scores, alive] = [scoresOf(state), playersLeft(state)];
  const best = Math.max(...alive.map((player) => itemAt(scores, player)));
  return winOrTie(
    alive.filter((player) => scores[player] === best),
    cause,
  );
}

function judgeAlone(state: SnakeState, rules: Rules): Verdict {
  if (isFilled(state, rules)) return winOrTie([0], 'filled');
  const cause = crashOf(state, 0);
  return cause && { result: 'lost', winner: null, cause };
}

function judgeRivals(state: SnakeState, rules: Rules, earlier: readonly SnakeEvent[]): Verdict {
  const alive = playersLeft(state);
  // The first crash among the players whom this tick's events name.
  const [cause] = earlier.flatMap((e) => ('player' in e ? (crashOf(state, e.player) ?? []) : []));
  if (cause && alive.length <= 1) return winOrTie(alive, cause);
  // Once every person is out the game ends, even if several computer opponents are left.
  if (cause && alive.every((player) => player >= state.settings.players)) {
    return { result: 'lost', winner: null, cause };
  }
  return isFilled(state, rules) ? judgeByScore(state, 'filled') : null;
}

export const judge: Action = (state, rules, earlier) => {
  const isAlone = scoresOf(state).length === 1;
  const outcome = isAlone ? judgeAlone(state, rules) : judgeRivals(state, rules, earlier);
  return quietly(outcome ? { ...state, outcome } : state);
};
