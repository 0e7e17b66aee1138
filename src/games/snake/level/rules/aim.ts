/** A level's goal: it opens the exit, and says when the level is won or lost. */
import type { Outcome } from '@engine/game';
import type { Point } from '@engine/geometry';
import { cellAt, cellsWhere } from '@engine/grid';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { withFloor } from '../../core/board';
import { floorKindOf } from '../../core/floor';
import { foodAt } from '../../core/foods';
import type { Forecast } from '../../core/forecast';
import { defineMechanic } from '../../core/mechanic';
import type { Action } from '../../core/rules';
import { choice } from '../../core/setting';
import { eliminationsIn, headOf, ownerOf } from '../../core/snake';
import type { SnakeCause, SnakeState } from '../../core/state';
import { judge, winOrTie } from '../../tick-stages/judge';
import { levelIn } from '../model/level-settings';
import { OPEN_EXIT, SHUT_EXIT } from './exit';
import { countMeals, countMove, countsOf, mealsLeft, progressOf } from './progress';
import { placingOnPlainFloor, supplyGoal } from './stock';

declare module '../../core/state' {
  interface SnakeEvents {
    exitOpened: { at: Point };
  }
  interface Endings {
    cleared: true;
    exitReached: true;
    survived: true;
  }
}

type Verdict = Outcome<SnakeCause> | null;

const openExits: Action = (state, _rules, earlier) => {
  const isDue = earlier.some(({ name }) => name === 'foodEaten') && mealsLeft(state) === 0;
  if (!isDue || levelIn(state.settings).goal.kind !== 'exit') return quietly(state);
  const exits = cellsWhere(state.board, (value) => floorKindOf(value) === SHUT_EXIT.cell);
  const board = exits.reduce((drawn, at) => withFloor(drawn, at, OPEN_EXIT.cell), state.board);
  return { state: { ...state, board }, events: exits.map((at) => ({ name: 'exitOpened', at })) };
};

const countThenOpen: Action = (state, rules, earlier) =>
  openExits(countMeals(state, rules, earlier).state, rules, earlier);

function playersAtExit({ snakes, board }: SnakeState): number[] {
  const players = snakes.flatMap((snake, index) =>
    !snake.crash && floorKindOf(cellAt(board, headOf(snake)) ?? 0) === OPEN_EXIT.cell
      ? ownerOf(snake, index)
      : [],
  );
  return [...new Set(players)];
}

/** Those who have eaten the most, once no more is needed. A last meal counts, whatever follows it. */
function bestEaters(state: SnakeState): number[] {
  const { meals } = countsOf(state);
  const most = Math.max(...meals);
  return mealsLeft(state) > 0 ? [] : meals.flatMap((own, player) => (own === most ? player : []));
}

function winnersBy(cause: SnakeCause, players: readonly number[]): Verdict {
  return players.length > 0 ? winOrTie(players, cause) : null;
}

function goalMet(state: SnakeState): Verdict {
  switch (levelIn(state.settings).goal.kind) {
    case 'eat':
      return winnersBy('goalReached', bestEaters(state));
    case 'clear':
      return winnersBy('cleared', bestEaters(state));
    case 'exit':
      return winnersBy('exitReached', playersAtExit(state));
    default:
      return null;
  }
}

function peopleLeft(state: SnakeState): number[] {
  const out = eliminationsIn(state).map(({ player }) => player);
  return range(state.settings.players).filter((player) => !out.includes(player));
}

function everybodyOut(state: SnakeState): Verdict {
  const [first] = eliminationsIn(state);
  if (!first || peopleLeft(state).length > 0) return null;
  return { result: 'lost', winner: null, cause: first.cause };
}

/** The `judge` stage. A rival's crash wins nothing, unless the goal is to outlast it. */
export const judgeLevel: Action = (state, rules, earlier) => {
  if (levelIn(state.settings).goal.kind === 'outlast') return judge(state, rules, earlier);
  const outcome = goalMet(state) ?? everybodyOut(state);
  return quietly(outcome ? { ...state, outcome } : state);
};

/** When the time is up, being alive is enough, whatever the computer's snakes have scored. */
const rewardSurvival: Action = (state) =>
  quietly(
    state.outcome?.cause === 'timeUp'
      ? { ...state, outcome: winOrTie(peopleLeft(state), 'survived') }
      : state,
  );

/** Once an exit is open, food is no goal. Keys still are, since a chest may bar the way. */
function withExits(forecast: Forecast): Forecast {
  const exits = cellsWhere(forecast.view.board, (value) => floorKindOf(value) === OPEN_EXIT.cell);
  if (exits.length === 0) return forecast;
  const keys = forecast.goals.filter(({ at }) => foodAt(forecast.view, at)?.kind === 'key');
  return { ...forecast, goals: [...exits.map((at) => ({ at })), ...keys] };
}

export const aim = defineMechanic({
  setting: choice('aim', ['none', 'eat', 'clear', 'exit', 'survive', 'outlast']),
  things: [SHUT_EXIT, OPEN_EXIT],
  actions: () => ({
    before: { steer: countMove, restock: supplyGoal },
    after: { eat: countThenOpen, judge: rewardSurvival },
  }),
  amend: (base, kind) => ({
    ...placingOnPlainFloor(base),
    advise: (forecast) =>
      kind === 'exit' ? withExits(base.advise(forecast)) : base.advise(forecast),
    view: (state) => ({ ...base.view(state), progress: progressOf(state) }),
  }),
});
