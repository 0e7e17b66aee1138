/** Lives: after a crash a snake keeps its score, and starts again as one segment in a clear place. */
import type { Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt, range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { withOccupants } from '../../core/board';
import { placeSnake } from '../../core/body';
import { Cell, isSegment, tagOf } from '../../core/cell';
import { defineMechanic } from '../../core/mechanic';
import { perform, type Action } from '../../core/rules';
import { count } from '../../core/setting';
import { snakeCount } from '../../core/settings';
import { eliminationsIn, headOf, ownerOf } from '../../core/snake';
import type { Snake, SnakeCause, SnakeEvent, SnakeState } from '../../core/state';
import { limitPlaces } from '../shared/amendments';
import { newSnake, type Start } from '../shared/new-snakes';
import { reachableFood } from '../shared/reachable-food';
import { onWakingRunway, startsFor } from './places';
import { isWaking, lieStill, refusesWhileWaking, setOff } from './waking';

declare module '../../core/state' {
  interface Snake {
    /** A crash that will cost it a life in the next tick. */
    readonly doom?: SnakeCause;
  }
  interface SnakeState {
    /** By player. It is absent until the first is lost. */
    readonly livesLost?: readonly number[];
  }
  interface SnakeView {
    /** By player, with the life that is being played. */
    readonly lives?: readonly number[];
  }
  interface SnakeEvents {
    /** The board has no room to start again, so the crash stands. */
    revivalFailed: { player: number };
    /** `at` is the new head, and `cells` are those that the crashed snake lay in. */
    revived: ByPlayer & { lives: number; cells: readonly Point[] };
  }
}

function livesLostIn({ livesLost, settings }: SnakeState): readonly number[] {
  return livesLost ?? range(snakeCount(settings)).map(() => 0);
}

function indexesOf({ snakes }: SnakeState, player: number): number[] {
  return snakes.flatMap((snake, index) => (ownerOf(snake, index) === player ? index : []));
}

/** Takes a player's snakes off the board. A rival that lies on top of them stays. */
function withoutSnakesOf(state: SnakeState, player: number): SnakeState {
  const own = indexesOf(state, player).map((index) => itemAt(state.snakes, index));
  const shown = own
    .flatMap(({ body }) => body)
    .filter((cell) => {
      const value = cellAt(state.board, cell) ?? Cell.Empty;
      return isSegment(value) && tagOf(value) === player;
    });
  const snakes = state.snakes.filter((snake) => !own.includes(snake));
  return { ...state, board: withOccupants(state.board, shown, Cell.Empty), snakes };
}

function reborn({ score, isMirrored }: Snake, start: Start, owner: number): Snake {
  return { ...newSnake(start, owner), score, wakingMs: 0, ...(isMirrored && { isMirrored }) };
}

/** With no life to spare, or no room on the board, the crash stands. */
function revive(player: number, total: number, earlier: readonly SnakeEvent[]): Action {
  return (state, rules) => {
    const used = itemAt(livesLostIn(state), player) + 1;
    if (used >= total) return quietly(state);
    const indexes = indexesOf(state, player);
    const cleared = withoutSnakesOf(state, player);
    const starts = startsFor(cleared, rules, earlier, indexes.length);
    const livesLost = livesLostIn(state).with(player, starts.length > 0 ? used : total);
    if (starts.length === 0) {
      return { state: { ...state, livesLost }, events: [{ name: 'revivalFailed', player }] };
    }

    let [{ board }, { snakes }] = [cleared, state];
    const events = indexes.map((index, nth): SnakeEvent => {
      const old = itemAt(snakes, index);
      const snake = reborn(old, itemAt(starts, nth), player);
      board = placeSnake(board, snake, player);
      snakes = snakes.with(index, snake);
      return { name: 'revived', player, at: headOf(snake), lives: total - used, cells: old.body };
    });
    return { state: { ...state, board, snakes, livesLost }, events };
  };
}

function reviveCrashed(total: number): Action {
  return (state, rules, earlier) =>
    perform(
      eliminationsIn(state).map(({ player }) => revive(player, total, earlier)),
      state,
      rules,
    );
}

/**
 * A snake that is put out after the food was put down, as a trapped one is, is revived in the next
 * tick. Every mechanic then stocks the board with the new head in its place.
 */
function deferCrashes(total: number): Action {
  return (state) => {
    const snakes = state.snakes.map((snake, index): Snake => {
      const hasSpare = itemAt(livesLostIn(state), ownerOf(snake, index)) + 1 < total;
      return snake.crash && hasSpare ? { ...snake, crash: null, doom: snake.crash } : snake;
    });
    return quietly({ ...state, snakes });
  };
}

const meetDooms: Action = (state) => {
  const snakes = state.snakes.map(({ doom, ...snake }) =>
    doom ? { ...snake, crash: doom } : snake,
  );
  return quietly({ ...state, snakes });
};

const beginTick: Action = (state, rules) => perform([meetDooms, setOff], state, rules);

function livesIn(state: SnakeState, total: number): number[] {
  const out = eliminationsIn(state).map(({ player }) => player);
  return livesLostIn(state).map((used, player) => (out.includes(player) ? 0 : total - used));
}

export const lives = defineMechanic({
  setting: count('lives', [1, 9], 1),
  usual: 3,
  uses: [reachableFood],
  actions: (total) => ({
    before: { steer: beginTick, restock: reviveCrashed(total), judge: deferCrashes(total) },
    after: { judge: lieStill },
  }),
  amend: (base, total) => ({
    refuses: (state, rules, snake, way) =>
      base.refuses(state, rules, snake, way) ||
      (isWaking(snake) && refusesWhileWaking(state, rules, snake, way)),
    placesFor: limitPlaces(base, (state, rules) => {
      const isReserved = onWakingRunway(state, rules);
      return (cell) => !isReserved(cell);
    }),
    // It cannot get out of the way yet.
    strike: (state, rules, index, cause) =>
      isWaking(itemAt(state.snakes, index))
        ? quietly(state)
        : base.strike(state, rules, index, cause),
    view: (state) => ({ ...base.view(state), lives: livesIn(state, total) }),
  }),
});
