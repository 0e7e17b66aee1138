import { DIRECTIONS, samePoint } from '@engine/geometry';
import { cellAt, cellsWhere } from '@engine/grid';
import { range } from '@engine/lists';
import { drawFrom, stream } from '@engine/random';
import { describeConformance } from '@engine/testing/conformance';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { headOf, segmentAt, segmentKind } from './body';
import { Cell, isSegment, isSolid, isWall, tagOf } from './cell';
import { cellOf } from './foods';
import { CLASSIC, COINS, RETRO, SIEGE } from './presets';
import type { SnakeSettings } from './settings';
import { snakeGame } from './snake-game';
import type { SnakeState } from './state';
import { neighbour } from './terrain';
import { anyInput, anyMix } from './testing/arbitraries';
import { step, turn } from './testing/picture';

function check(isTrue: boolean, claim: string) {
  if (!isTrue) throw new Error(`It is false that ${claim}`);
}

/** The board shows every food and every living snake, cell for cell, and nothing else. */
function boardAgrees({ board, snakes, foods, settings }: SnakeState) {
  snakes.forEach(({ body, crash }, player) => {
    // Another snake may have followed the tail of one that crashed.
    if (crash && snakes.length > 1) return;
    const owned = cellsWhere(board, (value) => isSegment(value) && tagOf(value) === player);
    check(owned.length === body.length, 'a snake has as many cells as segments');
    body.forEach((cell, index) => {
      const { kind, owner, left } = segmentAt(board, cell);
      check(
        owner === player && kind === segmentKind(index, body.length),
        'a segment is in its cell',
      );
      if (index === 0 || settings.portals) return;
      check(samePoint(neighbour(settings, cell, left), body[index - 1]!), 'segments are linked');
    });
  });
  const edible = cellsWhere(board, (value) => value !== Cell.Empty && !isSolid(value));
  check(edible.length === foods.length, 'the board has as many foods as the list');
  check(
    foods.every((food) => cellAt(board, food.at) === cellOf(food)),
    'each food is in its cell',
  );
}

const CROWDED = anyMix(8).map((mix) => ({ ...mix, food: 10 }));

const CASES: Record<string, fc.Arbitrary<SnakeSettings>> = {
  Classic: fc.constant(CLASSIC),
  Retro: fc.constant(RETRO),
  Coins: fc.constant(COINS),
  Siege: fc.constant(SIEGE),
  'Any custom mix': anyMix(),
  'An 8×8 board with ten foods': CROWDED,
};

for (const [title, settings] of Object.entries(CASES)) {
  describeConformance(title, {
    game: snakeGame,
    settings,
    input: anyInput,
    ticks: 200,
    invariant: boardAgrees,
  });
}

describe('Snake', () => {
  it('keeps the board and the snakes in agreement while careful players fill small boards', () => {
    let fullest = 0;
    const property = fc.property(CROWDED, fc.nat(), (settings, seed) => {
      let state = snakeGame.start(settings, seed);
      for (let tick = 0; tick < 400 && !state.outcome; tick++) {
        const { board, snakes } = state;
        const turns = snakes.flatMap((snake, player) => {
          const open = DIRECTIONS.filter(
            (way) => !isSolid(cellAt(board, neighbour(settings, headOf(snake), way)) ?? Cell.Wall),
          );
          return open.length > 0 ? turn(drawFrom(stream(seed, tick, player), open)[0], player) : [];
        });
        state = step(state, ...turns).state;
        boardAgrees(state);
      }
      const floor = state.board.flat().filter((value) => !isWall(value));
      fullest = Math.max(
        fullest,
        floor.filter((value) => value !== Cell.Empty).length / floor.length,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(fullest).withContext('some game ran out of free cells').toBe(1);
  });

  it('gives different seeds different food', () => {
    const places = range(20).map((seed) => JSON.stringify(snakeGame.start(CLASSIC, seed).foods));
    expect(new Set(places).size).toBeGreaterThan(15);
  });

  it('refuses settings that it cannot start from', () => {
    const wrong = [
      { ...CLASSIC, width: 65 },
      { ...CLASSIC, players: 2, opponents: 3 },
      { ...COINS, width: 8 },
      { ...COINS, players: 2 },
      { ...SIEGE, height: 20 },
    ];
    expect(wrong.filter((settings) => v.is(snakeGame.settingsSchema, settings))).toEqual([]);
  });
});
