/**
 * Builds a game from a picture, and draws one back.
 *
 * `^ > v <` head, `o` body, `t` tail: player one. `N E S W` head, `x` body, `y` tail: player two.
 * `*` food, `1`–`9` portal food, `$` bonus, `!` poison, `k` key, `+` pick-up, `#` brick.
 * A gap is drawn back as `:`.
 * A legend adds symbols of a mechanic's own, each for the whole value of a cell.
 * A body is followed from its head by the one path that takes in every segment and ends at the tail.
 */
import { DIRECTIONS, OPPOSITE, samePoint, type Direction, type Point } from '@engine/geometry';
import { cellsWhere, withCell } from '@engine/grid';
import { symbolsOf } from '@engine/testing/pictures';
import { segmentKind } from '../core/body';
import { Cell, isGap, isSegment, kindOf, packSegment, unpackSegment } from '../core/cell';
import { FLOOR_MASK } from '../core/floor';
import { addFood, foodAt } from '../core/foods';
import type { Rules } from '../core/rules';
import { headingOf } from '../core/snake';
import type { Food, FoodKind, Snake, SnakeInput, SnakeState, SnakeStep } from '../core/state';
import type { Terrain } from '../core/terrain';
import { BRICK } from '../mechanics/bricks';
import { CLASSIC } from '../presets';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';

const PLAYERS = [
  { heads: '^>v<', body: 'o', tail: 't' },
  { heads: 'NESW', body: 'x', tail: 'y' },
];
const FOODS: Partial<Record<FoodKind, string>> = {
  food: '*',
  bonus: '$',
  poison: '!',
  key: 'k',
  power: '+',
};

export type Legend = Readonly<Record<string, number>>;

function foodFor(symbol: string, at: Point): Food | undefined {
  if (/\d/.test(symbol)) return { kind: 'food', at, pair: Number(symbol) };
  const kind = (Object.keys(FOODS) as FoodKind[]).find((key) => FOODS[key] === symbol);
  return kind && { kind, at };
}

function trace(terrain: Terrain, path: Point[], rest: Point[], tail?: Point): Point[] | null {
  const end = path.at(-1)!;
  if (rest.length === 0) return !tail || samePoint(end, tail) ? path : null;
  for (const direction of DIRECTIONS) {
    const next = rest.find((cell) => samePoint(cell, terrain.neighbour(end, direction)));
    const found =
      next &&
      trace(
        terrain,
        [...path, next],
        rest.filter((cell) => cell !== next),
        tail,
      );
    if (found) return found;
  }
  return null;
}

/** No food is restocked unless `changes` asks for it, so that pictures stay exact. */
export function fromPicture(
  picture: string,
  changes: Partial<SnakeSettings> = {},
  legend: Legend = {},
): SnakeState {
  const symbols = symbolsOf(picture);
  const bricks = symbols.map((row) =>
    row.map((s) => legend[s] ?? (s === '#' ? BRICK.cell : Cell.Empty)),
  );
  const symbolAt = ({ x, y }: Point) => symbols[y]![x]!;
  const find = (wanted: string) => cellsWhere(bricks, (_, cell) => wanted.includes(symbolAt(cell)));
  const present = PLAYERS.filter(({ heads }) => find(heads).length > 0);
  const size = { width: symbols[0]!.length, height: symbols.length };
  const settings = { ...CLASSIC, ...size, food: 0, players: present.length, ...changes };
  const rules = snakeGame.rulesFor(settings);
  const { terrain } = rules;

  let state: SnakeState = {
    ...snakeGame.start(CLASSIC, 1),
    settings,
    board: bricks,
    snakes: [],
    foods: [],
  };
  present.forEach(({ heads, body, tail }, owner) => {
    const head = find(heads)[0]!;
    const direction = DIRECTIONS[heads.indexOf(symbolAt(head))]!;
    const cells = trace(terrain, [head], find(body + tail), find(tail)[0])!;
    const way = (from?: Point, to?: Point) =>
      from && to && DIRECTIONS.find((d) => samePoint(terrain.neighbour(from, d), to));
    const board = cells.reduce((drawn, cell, index) => {
      const exited = way(cell, cells[index - 1]) ?? direction;
      const entered = way(cells[index + 1], cell) ?? exited;
      const kind = segmentKind(index, cells.length);
      return withCell(drawn, cell, packSegment({ kind, owner, entered, exited }));
    }, state.board);
    const snake: Snake = {
      body: cells,
      direction,
      turns: [],
      toGrow: 0,
      stopped: false,
      score: 0,
      crash: null,
    };
    state = { ...state, board, snakes: [...state.snakes, snake] };
  });
  return find('*$!k+123456789').reduce(
    (fed, at) => addFood(fed, rules, foodFor(symbolAt(at), at)!),
    state,
  );
}

export function rulesIn({ settings }: SnakeState): Rules {
  return snakeGame.rulesFor(settings);
}

export function toPicture(state: SnakeState, legend: Legend = {}): string {
  const symbolFor = (value: number, cell: Point) => {
    const own = Object.keys(legend).find((symbol) => legend[symbol] === value);
    if (own) return own;
    const food = foodAt(state, cell);
    if (food) return food.pair ?? FOODS[food.kind];
    if (!isSegment(value)) return rulesIn(state).walls.has(kindOf(value)) ? '#' : '.';
    const { kind, owner } = unpackSegment(value);
    const { heads, body, tail } = PLAYERS[owner]!;
    if (kind === Cell.Head) {
      const snake = state.snakes.find(({ body }) => samePoint(body[0]!, cell))!;
      return heads[DIRECTIONS.indexOf(headingOf(snake))];
    }
    if (isGap(value)) return ':';
    return kind === Cell.Tail ? tail : body;
  };
  return state.board
    .map((row, y) => row.map((v, x) => symbolFor(v, { x, y })).join(' '))
    .join('\n');
}

export function expectPicture({ state }: { state: SnakeState }, picture: string, legend?: Legend) {
  expect(`\n${toPicture(state, legend)}`).toBe(
    `\n${symbolsOf(picture)
      .map((row) => row.join(' '))
      .join('\n')}`,
  );
}

export function turn(direction: Direction, player = 0): SnakeInput {
  return { type: 'turn', player, direction };
}

/** One tick. A bare direction is a key of player one. */
export function step(state: SnakeState, ...keys: (Direction | SnakeInput)[]): SnakeStep {
  return snakeGame.step(
    state,
    keys.map((key) => (typeof key === 'string' ? turn(key) : key)),
  );
}

/** The rules that old runs are played by. */
export const version1 = snakeGame.previous!;

/** A position from later in a game, where a key into a wall is no longer refused. */
export function underWay(state: SnakeState): SnakeState {
  return { ...state, elapsedMs: state.settings.tick };
}

/** Several ticks with no key, and all their events. */
export function wait(start: SnakeState, ticks: number): SnakeStep {
  let result: SnakeStep = { state: start, events: [] };
  for (let tick = 0; tick < ticks; tick++) {
    const { state, events } = step(result.state);
    result = { state, events: [...result.events, ...events] };
  }
  return result;
}

export function withSnake(state: SnakeState, change: Partial<Snake>, player = 0): SnakeState {
  return { ...state, snakes: state.snakes.with(player, { ...state.snakes[player]!, ...change }) };
}

/** The same position seen in a mirror, with the two players' numbers swapped. */
export function mirrored(state: SnakeState): SnakeState {
  const point = ({ x, y }: Point) => ({ x: state.settings.width - 1 - x, y });
  const cell = (value: number) => {
    if (!isSegment(value)) return value;
    const { kind, owner, entered, exited } = unpackSegment(value);
    return (
      (value & FLOOR_MASK) |
      packSegment({
        kind,
        owner: 1 - owner,
        entered: mirroredWay(entered),
        exited: mirroredWay(exited),
      })
    );
  };
  return {
    ...state,
    board: state.board.map((row) => row.map(cell).reverse()),
    foods: state.foods.map((food) => ({ ...food, at: point(food.at) })),
    snakes: state.snakes.toReversed().map((snake) => ({
      ...snake,
      body: snake.body.map(point),
      direction: mirroredWay(snake.direction!),
      turns: snake.turns.map(mirroredWay),
      ...(snake.forced && { forced: mirroredWay(snake.forced) }),
    })),
  };
}

export function mirroredWay(direction: Direction): Direction {
  return direction === 'left' || direction === 'right' ? OPPOSITE[direction] : direction;
}
