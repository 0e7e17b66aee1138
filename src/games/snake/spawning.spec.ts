import { samePoint } from '@engine/geometry';
import { range } from '@engine/lists';
import { CLASSIC } from './presets';
import { snakeGame } from './snake-game';
import { spawn } from './spawning';
import type { SnakeState, Spawnable } from './state';
import { fromPicture, wait } from './testing/picture';

function placeOf(state: SnakeState, kind: Spawnable) {
  const [event] = spawn(state, kind).events;
  return event && 'at' in event ? event.at : undefined;
}

const columnsOf = (state: SnakeState, kind: Spawnable, seeds: number) =>
  range(seeds).map((seed) => placeOf({ ...state, seed }, kind)?.x);

describe('spawning', () => {
  it('chooses evenly among the free cells, and never the body, on a nearly full board', () => {
    const columns = columnsOf(fromPicture(`. . t ${'o '.repeat(20)}> .`), 'food', 3000);
    expect(new Set(columns)).toEqual(new Set([0, 1, 24]));
    for (const column of [0, 1, 24]) {
      expect(Math.abs(columns.filter((x) => x === column).length - 1000)).toBeLessThan(100);
    }
  });

  it('places nothing on a full board', () => {
    const full = fromPicture('t o >');
    expect(spawn(full, 'food').state).toBe(full);
  });

  it('gives two players with one seed nearly the same food, however they steer', () => {
    const here = snakeGame.start(CLASSIC, 7);
    const there = wait(here, 6).state;
    const same = range(200).filter((food) => {
      const spawned = { ...here.spawned, food };
      return samePoint(
        placeOf({ ...here, spawned }, 'food')!,
        placeOf({ ...there, spawned }, 'food')!,
      );
    });
    expect(same.length).toBeGreaterThan(195);
  });

  it('draws bricks from a stream of their own', () => {
    const game = snakeGame.start(CLASSIC, 7);
    const later = (counts: object) => ({ ...game, spawned: { ...game.spawned, ...counts } });
    expect(placeOf(later({ brick: 9 }), 'food')).toEqual(placeOf(game, 'food'));
    expect(placeOf(later({ food: 9 }), 'brick')).toEqual(placeOf(game, 'brick'));
    expect(placeOf(later({ food: 0 }), 'food')).not.toEqual(placeOf(game, 'brick'));
  });

  for (const hazard of ['brick', 'poison'] as const) {
    it(`keeps ${hazard} more than three cells from a head where a crash is fatal`, () => {
      const columns = (changes: object) =>
        new Set(columnsOf(fromPicture('. > . . . . . .', changes), hazard, 200));
      expect(columns({})).toEqual(new Set([5, 6, 7]));
      expect(columns({ edges: 'wrap' })).toEqual(new Set([5]));
      expect(columns({ crash: 'stop' }).size).toBe(7);
    });
  }
});
