/** Checks the promises of the mechanics that change the board: ice, tunnels, rings and blasts. */
import { DIRECTIONS, samePoint, type Point } from '@engine/geometry';
import { cellAt, cellsWhere } from '@engine/grid';
import { isSolid } from '../core/board';
import { kindOf } from '../core/cell';
import { isPassable } from '../core/reach';
import type { Rules } from '../core/rules';
import { valueIn } from '../core/setting';
import { eliminationsIn, headOf, livingHeads, ownerOf } from '../core/snake';
import type { Snake, SnakeState, SnakeView } from '../core/state';
import { isIce } from '../mechanics/ice/ice-floor';
import { cellsHolding } from '../mechanics/shared/cell-search';
import { isLeftAfter } from '../mechanics/shrink/rings';
import { tunnelsFor } from '../mechanics/tunnels/mouths';
import { MOUTH, tunnels } from '../mechanics/tunnels/tunnels';
import { check } from './check';
import { WARNING_TICKS } from './fairness';

function slidesEndSafely({ board }: SnakeState, rules: Rules): void {
  const ends = cellsHolding(board, isIce).flatMap((cell) =>
    DIRECTIONS.map((way) => rules.terrain.neighbour(cell, way)),
  );
  check(
    ends.every((cell) => isPassable(board, rules, cell)),
    'no slide ends in a wall',
  );
}

const knownMouths = new WeakMap<object, readonly Point[]>();

function mouthsShow({ board, settings }: SnakeState): void {
  const wanted = valueIn(settings, tunnels.setting);
  const mouths =
    knownMouths.get(settings) ?? (wanted > 0 ? tunnelsFor(settings, wanted).flat() : []);
  knownMouths.set(settings, mouths);
  check(
    mouths.every((cell) => kindOf(cellAt(board, cell)!) === MOUTH.cell),
    'each mouth is in its cell',
  );
}

function ringsAreWhole(state: SnakeState, rules: Rules): void {
  const { board, settings, shrinking } = state;
  if (!shrinking?.rings) return;
  const open = cellsWhere(board, (value) => !isSolid(rules, value));
  check(
    [...open, ...livingHeads(state)].every((cell) => isLeftAfter(settings, shrinking.rings, cell)),
    'a closed ring has no open cell and no living head',
  );
}

export function groundIsSound(state: SnakeState, rules: Rules): void {
  slidesEndSafely(state, rules);
  mouthsShow(state);
  ringsAreWhole(state, rules);
}

/** `views` are what the player saw before this tick, the latest last. */
export function blowsWereWarnedOf(
  before: SnakeState,
  after: SnakeState,
  views: readonly SnakeView[],
): void {
  const wasWarned = (snake: Snake): boolean =>
    views
      .slice(-WARNING_TICKS)
      .every(({ warnings }) => warnings?.some(({ at }) => samePoint(at, headOf(snake))));
  const wasOut = eliminationsIn(before).map(({ player }) => player);
  for (const { player, cause } of eliminationsIn(after)) {
    if (wasOut.includes(player) || (cause !== 'blasted' && cause !== 'crushed')) continue;
    // A twin is out together with the snake that was struck.
    const own = after.snakes.filter((snake, index) => ownerOf(snake, index) === player);
    check(own.some(wasWarned), 'a blast or a ring that strikes a head was warned of');
  }
}
