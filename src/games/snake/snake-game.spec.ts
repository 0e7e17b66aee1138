import { DIRECTIONS, moved, samePoint } from '@engine/geometry';
import { range } from '@engine/lists';
import { drawFrom, stream } from '@engine/random';
import { MIN_KEYFRAME_SPACING } from '@engine/replay/timeline';
import { describeConformance } from '@engine/testing/conformance';
import * as fc from 'fast-check';
import { isWall } from './core/board';
import { Cell, kindOf } from './core/cell';
import { openWays } from './core/reach';
import { headOf, tailOf } from './core/snake';
import type { Snake, SnakeState } from './core/state';
import { CLASSIC, COINS, RETRO, SIEGE } from './presets';
import type { SnakeSettings } from './settings';
import { snakeGame } from './snake-game';
import { anyInput, anyMix } from './testing/arbitraries';
import { boardAgrees } from './testing/board-agrees';
import { carefulBot } from './testing/careful-bot';
import { rulesIn, step, turn, version1 } from './testing/picture';

/** Onto another snake's tail if one is beside the head, and otherwise any way that is open. */
function waysToChase(state: SnakeState, snake: Snake) {
  const tails = state.snakes.filter((other) => other !== snake && !other.crash).map(tailOf);
  const chases = DIRECTIONS.filter((way) =>
    tails.some((tail) => samePoint(tail, moved(headOf(snake), way))),
  );
  const open = openWays(state.board, rulesIn(state), headOf(snake));
  return [chases, open].find((ways) => ways.length > 0) ?? DIRECTIONS;
}

const CROWDED = anyMix(8).map((mix) => ({ ...mix, food: 10 }));

/** Past the second keyframe, so that most seeks start from one and cross another. */
const LONG = 2 * MIN_KEYFRAME_SPACING + 1;

const CASES: [title: string, fc.Arbitrary<SnakeSettings>, minMedianTicks: number][] = [
  ['Classic', fc.constant(CLASSIC), LONG],
  ['Retro', fc.constant(RETRO), LONG],
  ['Coins', fc.constant(COINS), LONG],
  ['Siege', fc.constant(SIEGE), LONG],
  // Rivals and fast growth end many games early.
  ['Any custom mix', anyMix(40), MIN_KEYFRAME_SPACING + 1],
  // So much food fills so small a board before the first keyframe.
  ['An 8×8 board with ten foods', CROWDED, 10],
];

for (const [title, settings, minMedianTicks] of CASES) {
  describeConformance(title, {
    game: snakeGame,
    settings,
    input: anyInput,
    ticks: 250,
    gap: 10,
    bot: carefulBot,
    minMedianTicks,
    invariant: boardAgrees,
  });
}

describe('Snake', () => {
  it('keeps the board and the snakes in agreement while wandering players fill small boards', () => {
    let fullest = 0;
    const property = fc.property(CROWDED, fc.nat(), (settings, seed) => {
      let state = snakeGame.start(settings, seed);
      for (let tick = 0; tick < 400 && !state.outcome; tick++) {
        const { board, snakes } = state;
        const turns = snakes.flatMap((snake, player) => {
          const open = openWays(board, rulesIn(state), headOf(snake));
          return open.length > 0 ? turn(drawFrom(stream(seed, tick, player), open)[0], player) : [];
        });
        state = step(state, ...turns).state;
        boardAgrees(state);
      }
      const room = state.board.flat().filter((value) => !isWall(rulesIn(state), value));
      fullest = Math.max(
        fullest,
        room.filter((value) => kindOf(value) !== Cell.Empty).length / room.length,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(fullest).withContext('some game ran out of free cells').toBe(1);
  });

  it('keeps them in agreement through the pile-ups of four snakes that chase each other', () => {
    let [yielded, faultsInVersion1] = [0, 0];
    for (const seed of range(400)) {
      const settings = { ...CLASSIC, width: 8, height: 8, players: 2, opponents: 2, food: 6 };
      let state = snakeGame.start(settings, seed);
      for (let tick = 0; tick < 100 && !state.outcome; tick++) {
        const before = state;
        const turns = before.snakes.map((snake, player) => {
          const ways = waysToChase(before, snake);
          return turn(drawFrom(stream(seed, tick, player), ways)[0], player);
        });
        state = step(before, ...turns).state;
        boardAgrees(state);
        if (state.snakes.some(({ body }, n) => body.length < before.snakes[n]!.body.length))
          yielded++;
        const cells = version1.step(before, turns).state.snakes.flatMap(({ body }) => body);
        if (new Set(cells.map(({ x, y }) => `${x},${y}`)).size < cells.length) faultsInVersion1++;
      }
    }
    expect(yielded).withContext('crashed snakes that gave up a tail').toBeGreaterThan(5);
    expect(faultsInVersion1).withContext('with those that had none').toBeGreaterThan(yielded);
  });

  it('gives different seeds different food', () => {
    const places = range(20).map((seed) => JSON.stringify(snakeGame.start(CLASSIC, seed).foods));
    expect(new Set(places).size).toBeGreaterThan(15);
  });
});
