import { sizeOf } from '@engine/grid';
import { range } from '@engine/lists';
import { CLASSIC, CLASSIC_TICKS, COINS, COINS_TICKS, RETRO, SIEGE } from './presets';
import type { SnakeSettings } from './settings';
import { snakeGame } from './snake-game';
import { step } from './testing/picture';

function openingOf(settings: SnakeSettings) {
  const state = snakeGame.start(settings, 1);
  const { body, direction, score } = state.snakes[0]!;
  const cells = body.map(({ x, y }) => `${x},${y}`).join(' ');
  return { ...sizeOf(state.board), cells, direction, score, tick: snakeGame.interval(state) };
}

describe('the named modes', () => {
  it('start Classic as one segment with no heading, at four speeds', () => {
    expect(openingOf(CLASSIC)).toEqual({
      width: 25,
      height: 16,
      cells: '12,8',
      direction: null,
      score: 0,
      tick: 125,
    });
    expect(CLASSIC_TICKS).toEqual({ slow: 175, normal: 125, fast: 75, insane: 50 });
  });

  it('start Retro as one segment heading right', () => {
    expect(openingOf(RETRO)).toEqual({
      width: 25,
      height: 25,
      cells: '5,12',
      direction: 'right',
      score: 0,
      tick: 100,
    });
  });

  it('start Coins as five segments, at three speeds 40 ms apart', () => {
    const cells = '12,9 11,9 10,9 9,9 8,9';
    expect(openingOf(COINS)).toEqual({
      width: 25,
      height: 18,
      cells,
      direction: 'right',
      score: 0,
      tick: 120,
    });
    expect(COINS_TICKS).toEqual({ 1: 80, 2: 120, 3: 160 });
  });

  it('start Siege as five segments', () => {
    const cells = '10,8 9,8 8,8 7,8 6,8';
    expect(openingOf(SIEGE)).toEqual({
      width: 20,
      height: 16,
      cells,
      direction: 'right',
      score: 0,
      tick: 250,
    });
  });

  it('start a lone custom snake in the middle, unless a maze is there', () => {
    expect(openingOf({ ...CLASSIC, width: 10, height: 9 }).cells).toBe('5,4');
    expect(openingOf({ ...CLASSIC, width: 11, height: 9, maze: 'cross' }).cells).toBe('4,5');
  });

  it('never start a game that is lost on its first tick', () => {
    for (const settings of [CLASSIC, RETRO, COINS, SIEGE]) {
      for (const seed of range(50))
        expect(step(snakeGame.start(settings, seed)).state.outcome).toBeNull();
    }
  });
});
