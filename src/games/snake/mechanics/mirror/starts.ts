/** Where a mirror's snakes start: each player's in the upper half, back to back with the twins. */
import { DIRECTIONS, samePoint, type Direction, type Point } from '@engine/geometry';
import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { placeSnake } from '../../core/body';
import { areEmpty, RIVALS_HEADING, runwayFrom } from '../../core/layout';
import type { Action } from '../../core/rules';
import { isSet } from '../../core/setting';
import { snakeCount, type BaseSettings } from '../../core/settings';
import { DEFAULT_HEADING, ownerOf } from '../../core/snake';
import type { Snake, SnakeState } from '../../core/state';
import { CORNERS } from '../shared/corner-setting';
import { emptyCellsNear, newSnake, reflected, type Start } from '../shared/new-snakes';

const cellsOf = ({ head, heading }: Start): Point[] => runwayFrom(head, heading);

/** Rivals are mirror images from left to right. A lone player is placed as the first of two. */
function idealHead(settings: BaseSettings, player: number): Point {
  const { width, height } = settings;
  const columns = Math.max(2, snakeCount(settings));
  const x = Math.floor(((Math.floor(player / 2) + 0.5) * width) / columns);
  return { x: player % 2 === 0 ? x : width - 1 - x, y: Math.floor(height / 2) - 2 };
}

/** Whether two starts keep out of each other's way. */
type Spacing = (a: Start, b: Start) => boolean;

const runwaysApart: Spacing = (a, b) =>
  !cellsOf(a).some((one) => cellsOf(b).some((other) => samePoint(one, other)));

/** For the smallest mazes, which have no room for eight runways that do not cross. */
const headsApart: Spacing = (a, b) =>
  !cellsOf(a).some((cell) => samePoint(cell, b.head)) &&
  !cellsOf(b).some((cell) => samePoint(cell, a.head));

/** A start for each player, or null if they do not all fit with this spacing. */
function startsWith({ board, settings, seed }: SnakeState, areApart: Spacing): Start[] | null {
  const usual: Direction = snakeCount(settings) === 1 ? DEFAULT_HEADING : RIVALS_HEADING;
  const starts: Start[] = [];
  const fits = (start: Start): boolean => {
    const twin = reflected(settings, start);
    return (
      areEmpty(board, [...cellsOf(start), ...cellsOf(twin)]) &&
      areApart(start, twin) &&
      starts.every((other) => areApart(start, other) && areApart(twin, other))
    );
  };
  // Twins leave no room for equal corners, so each next seed passes the lanes on instead.
  const shift = isSet(settings, CORNERS) ? seed : 0;
  for (const player of range(snakeCount(settings))) {
    const lane = (player + shift) % snakeCount(settings);
    const heads = emptyCellsNear(board, settings, idealHead(settings, lane));
    const facing = (heading: Direction): Start[] => heads.map((head) => ({ head, heading }));
    const start = facing(usual).find(fits) ?? DIRECTIONS.flatMap(facing).find(fits);
    if (!start) return null;
    starts.push(start);
  }
  return starts;
}

/** The twins come last, so that each player's first snake has the player's own index. */
export const placePairs: Action = (state) => {
  const { settings } = state;
  const starts = startsWith(state, runwaysApart) ?? startsWith(state, headsApart);
  if (!starts) throw new RangeError('No room for a snake.');
  const snakeAt = (start: Start, owner: number): Snake => ({
    ...newSnake(start, owner),
    direction: starts.length === 1 ? null : start.heading,
  });
  const twins = starts.map((start, owner): Snake => ({
    ...snakeAt(reflected(settings, start), owner),
    isMirrored: true,
  }));
  const snakes = [...starts.map(snakeAt), ...twins];
  const board = snakes.reduce(
    (drawn, snake, index) => placeSnake(drawn, snake, ownerOf(snake, index)),
    state.board,
  );
  return quietly({ ...state, board, snakes });
};
