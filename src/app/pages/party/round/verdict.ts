/** Decides who gets a point for a round. */
import type { RoundResult } from '@app/data/party/party';
import type { Status } from '@engine/game';
import { itemAt } from '@engine/lists';
import type { SnakeCause, SnakeView } from '@games/snake/core/state';

export interface Ending {
  readonly status: Status<SnakeCause>;
  readonly view: Pick<SnakeView, 'meals'>;
  /** The players who were in before the last step. */
  readonly wereIn: readonly number[];
}

export function playersIn({ snakes }: Pick<SnakeView, 'snakes'>): number[] {
  return [...new Set(snakes.filter(({ crash }) => !crash).map(({ owner }) => owner))];
}

function bestOf(players: readonly number[], figures: readonly number[]): number[] {
  const best = Math.max(...players.map((player) => figures[player] ?? 0));
  return players.filter((player) => (figures[player] ?? 0) === best);
}

/** The rules say only that a game had no single winner. These are the players who came closest. */
function tiedIn({ status: { scores, outcome }, view, wereIn }: Ending): readonly number[] {
  const all = [...scores.keys()];
  const alive = all.filter((one) => !outcome?.eliminations?.some(({ player }) => player === one));
  if (outcome?.cause === 'goalReached') return bestOf(all, view.meals ?? []);
  if (outcome?.cause === 'outscored') return [...alive, ...bestOf(all, scores)];
  if (alive.length === 0) return wereIn;
  return outcome?.result === 'lost' || outcome?.cause === 'stalemate'
    ? alive
    : bestOf(alive, scores);
}

/** Players who tie get a point each, unless all do. `lineUp` has each player's seat. */
export function verdictOn(
  ending: Ending,
  lineUp: readonly number[],
): Pick<RoundResult, 'verdict' | 'winners'> {
  const { result, winner = null } = ending.status.outcome ?? {};
  if (winner !== null) return { verdict: 'won', winners: [itemAt(lineUp, winner)] };
  const winners = tiedIn(ending).map((player) => itemAt(lineUp, player));
  if (winners.length === lineUp.length) return { verdict: 'level', winners: [] };
  return { verdict: result === 'lost' ? 'bots' : 'shared', winners };
}
