/** The ideas that a puzzle's file can name. Each is a kind of move, which a search can forbid. */
import { DIRECTIONS, moved, samePoint, type Point } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { isSegment, segmentAt } from '@games/snake/core/cell';
import { foodAt, foodsOf } from '@games/snake/core/foods';
import { isPassable } from '@games/snake/core/reach';
import { headingOf, headOf } from '@games/snake/core/snake';
import type { SnakeEvent, SnakeState } from '@games/snake/core/state';
import { movesApart, type Terrain } from '@games/snake/core/terrain';
import { levelGame } from '@games/snake/level/level-game';
import { levelIn, settingsOfLevel } from '@games/snake/level/model/level-settings';
import { yardOf } from '@games/snake/mechanics/crates/things';
import { isIce } from '@games/snake/mechanics/ice/ice-floor';
import { unpackPatrol } from '@games/snake/mechanics/patrols';
import { raises, type Move } from './moves';

/** Whether a move makes use of the idea. */
export type Idea = (move: Move) => boolean;

const terrainOf = ({ settings }: SnakeState): Terrain => levelGame.rulesFor(settings).terrain;
const headIn = ({ snakes }: SnakeState): Point => headOf(itemAt(snakes, 0));

function placesOf({ events }: Move, name: SnakeEvent['name']): Point[] {
  return events.flatMap((event) => (event.name === name && 'at' in event ? event.at : []));
}

function stepsToNearest(state: SnakeState, from: Point, cells: readonly Point[]): number {
  return Math.min(...cells.map((cell) => movesApart(terrainOf(state), from, cell)));
}

/** The first meal is not the food that lay nearest to the start. */
const passUpNearest: Idea = (move) => {
  const { before } = move;
  if (before.eaten > 0 || !raises(move, 'foodEaten')) return false;
  const start = headIn(levelGame.start(settingsOfLevel(levelIn(before.settings)), 0));
  const foods = foodsOf(before, 'food').map(({ at }) => at);
  const eaten = placesOf(move, 'foodEaten');
  return stepsToNearest(before, start, eaten) > stepsToNearest(before, start, foods);
};

/** It takes a key in a cell that had no way on, until that key opened a chest. */
const blindAlley: Idea = (move) => {
  const { before, after } = move;
  if (!raises(move, 'chestOpened')) return false;
  const rules = levelGame.rulesFor(before.settings);
  return DIRECTIONS.map((way) => rules.terrain.neighbour(headIn(after), way)).every(
    (cell) => samePoint(cell, headIn(before)) || !isPassable(before.board, rules, cell),
  );
};

/** A crate ends farther from the nearest target than it was. */
const pushAway: Idea = (move) => {
  const toTarget = (cell: Point): number =>
    stepsToNearest(move.before, cell, yardOf(move.before).targets);
  return placesOf(move, 'cratePushed').some((at) => toTarget(at) > toTarget(headIn(move.after)));
};

const pushOverEdge: Idea = (move) =>
  [...placesOf(move, 'cratePushed'), ...placesOf(move, 'crateDelivered')].some(
    (at) => !samePoint(at, moved(headIn(move.after), move.way)),
  );

/** What a slide has stopped against, if it has ended on the ice. */
function brakeOf({ after }: Move): 'body' | 'wall' | null {
  if (after.outcome || !isIce(cellAt(after.board, headIn(after)))) return null;
  const ahead = terrainOf(after).neighbour(headIn(after), headingOf(itemAt(after.snakes, 0)));
  return isSegment(cellAt(after.board, ahead) ?? 0) ? 'body' : 'wall';
}

/** The head enters a gate that would be shut, were its body not in it. */
const holdGate: Idea = ({ before, after }) =>
  (before.gates ?? []).some(
    ({ cells, isDue }) => isDue && cells.some((cell) => samePoint(cell, headIn(after))),
  );

/** A beetle turns back at the snake's body. */
const turnBeetle: Idea = (move) =>
  placesOf(move, 'patrolTurned').some((at) => {
    const { heading } = unpackPatrol(cellAt(move.before.board, at));
    return isSegment(cellAt(move.after.board, terrainOf(move.after).neighbour(at, heading)) ?? 0);
  });

/** A shy food flees out of a dead end. */
const flushOut: Idea = (move) => {
  const { before, after } = move;
  const rules = levelGame.rulesFor(before.settings);
  const isDeadEnd = (cell: Point): boolean =>
    DIRECTIONS.filter((way) => isPassable(before.board, rules, rules.terrain.neighbour(cell, way)))
      .length === 1;
  const left = foodsOf(before, 'food').filter(
    ({ at }) => !samePoint(at, headIn(after)) && !foodAt(after, at),
  );
  return left.some(({ at }) => isDeadEnd(at));
};

const flipOntoIce: Idea = (move) =>
  placesOf(move, 'flipped').some((at) => isIce(cellAt(move.after.board, at)));

/** The head enters a tunnel that its own body still runs through. */
const crossInTunnel: Idea = ({ events, after }) => {
  const mouths = events.flatMap((event) =>
    event.name === 'tunnelEntered' ? [event.at, event.exit] : [],
  );
  return itemAt(after.snakes, 0)
    .body.slice(2)
    .map((cell) => moved(cell, segmentAt(after.board, cell).exited))
    .some((next) => mouths.some((mouth) => samePoint(mouth, next)));
};

/** One twin takes a tunnel, and the other does not. */
const partTwins: Idea = ({ events, after }) =>
  after.snakes.length > 1 && events.filter(({ name }) => name === 'tunnelEntered').length === 1;

/** By the name that a file's `; idea:` line gives. */
export const IDEAS: ReadonlyMap<string, Idea> = new Map<string, Idea>([
  ['pass up the nearest food', passUpNearest],
  ['drink poison', (move) => raises(move, 'poisonEaten')],
  ['take a key in a blind alley', blindAlley],
  ['push a crate away from the targets', pushAway],
  ['push a crate over the edge', pushOverEdge],
  ['brake against a wall', (move) => brakeOf(move) === 'wall'],
  ['go against an arrow', (move) => raises(move, 'arrowWorn')],
  ['brake against your own body', (move) => brakeOf(move) === 'body'],
  ['hold a gate open', holdGate],
  ['turn a beetle with your body', turnBeetle],
  ['scare food out of a dead end', flushOut],
  ['flip onto ice', flipOntoIce],
  ['cross yourself in a tunnel', crossInTunnel],
  ['send one twin through a tunnel', partTwins],
]);
