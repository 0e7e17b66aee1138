import { samePoint } from '@engine/geometry';
import { range } from '@engine/lists';
import { BRICK } from '../mechanics/bricks';
import { POISON } from '../mechanics/poison';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { fromPicture, rulesIn, wait } from '../testing/picture';
import { spawn } from './spawning';
import type { SnakeState } from './state';
import { FOOD, type Spawnable } from './things';

function placeOf(state: SnakeState, thing: Spawnable) {
  const [event] = spawn(state, rulesIn(state), thing).events;
  return event && 'at' in event ? event.at : undefined;
}

const columnsOf = (state: SnakeState, thing: Spawnable, seeds: number) =>
  range(seeds).map((seed) => placeOf({ ...state, seed }, thing)?.x);

describe('spawning', () => {
  it('chooses evenly among the free cells, and never the body, on a nearly full board', () => {
    const columns = columnsOf(fromPicture(`. . t ${'o '.repeat(20)}> .`), FOOD, 3000);
    expect(new Set(columns)).toEqual(new Set([0, 1, 24]));
    for (const column of [0, 1, 24]) {
      expect(Math.abs(columns.filter((x) => x === column).length - 1000)).toBeLessThan(100);
    }
  });

  it('places nothing on a full board', () => {
    const full = fromPicture('t o >');
    expect(spawn(full, rulesIn(full), FOOD).state).toBe(full);
  });

  it('gives two players with one seed nearly the same food, however they steer', () => {
    const here = snakeGame.start(CLASSIC, 7);
    const there = wait(here, 6).state;
    const same = range(200).filter((food) => {
      const spawned = { ...here.spawned, food };
      return samePoint(placeOf({ ...here, spawned }, FOOD)!, placeOf({ ...there, spawned }, FOOD)!);
    });
    expect(same.length).toBeGreaterThan(195);
  });

  it('draws bricks from a stream of their own', () => {
    const game = snakeGame.start(CLASSIC, 7);
    const later = (counts: object) => ({ ...game, spawned: { ...game.spawned, ...counts } });
    expect(placeOf(later({ brick: 9 }), FOOD)).toEqual(placeOf(game, FOOD));
    expect(placeOf(later({ food: 9 }), BRICK)).toEqual(placeOf(game, BRICK));
    expect(placeOf(later({ food: 0 }), FOOD)).not.toEqual(placeOf(game, BRICK));
  });

  for (const hazard of [BRICK, POISON]) {
    it(`keeps ${hazard.kind} more than three cells from a head where a crash is fatal`, () => {
      const columns = (changes: object) =>
        new Set(columnsOf(fromPicture('. > . . . . . .', changes), hazard, 200));
      expect(columns({})).toEqual(new Set([5, 6, 7]));
      expect(columns({ edges: 'wrap' })).toEqual(new Set([5]));
      expect(columns({ crash: 'stop' }).size).toBe(7);
    });
  }
});
