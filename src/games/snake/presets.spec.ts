import { cellsWhere, sizeOf } from '@engine/grid';
import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { headOf } from './body';
import { Cell, isWall } from './cell';
import { layOut } from './layout';
import { LEVELS } from './levels';
import { CLASSIC, CLASSIC_TICKS, COINS, COINS_TICKS, RETRO, SIEGE } from './presets';
import type { SnakeSettings } from './settings';
import { snakeGame } from './snake-game';
import { reachableFrom } from './terrain';
import { fromPicture, step, wait, withSnake } from './testing/picture';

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

describe('Siege', () => {
  const boxedIn = (length: number, level = 0) => {
    const game = fromPicture(`# t ${'o '.repeat(length - 2)}> . #`, {
      crash: 'stop',
      levels: true,
    });
    const { state, events } = step({ ...withSnake(game, { score: 11 }), level });
    return { state: { ...state, settings: SIEGE }, events };
  };

  it('starts with an L of bricks in each corner', () => {
    const bricks = cellsWhere(snakeGame.start(SIEGE, 1).board, (value) => value === Cell.Brick);
    const inRows = [0, 15].flatMap((y) => [0, 1, 2, 17, 18, 19].map((x) => ({ x, y })));
    const inColumns = [0, 19].flatMap((x) => [1, 2, 3, 12, 13, 14].map((y) => ({ x, y })));
    expect(bricks).toEqual(jasmine.arrayWithExactContents([...inRows, ...inColumns]));
  });

  it('gives one point and five segments for an apple, across a wrapping edge', () => {
    const game = fromPicture('* . . . . . . t >\n. . . . . . . . .', {
      ...SIEGE,
      width: 9,
      height: 2,
      food: 0,
    });
    const { score, body } = wait(game, 6).state.snakes[0]!;
    expect([score, body.length]).toEqual([1, 7]);
  });

  it('is lost by being boxed in below the target length', () => {
    expect(boxedIn(59).state.outcome).toEqual({ result: 'lost', winner: null, cause: 'trapped' });
  });

  it('offers the next level for being boxed in at the target length, and waits', () => {
    const won = boxedIn(60);
    expect(eventNames(won)).toContain('levelWon');
    expect([won.state.outcome, snakeGame.interval(won.state)]).toEqual([null, null]);
    expect(step(won.state, 'up').state).toBe(won.state);
  });

  it('carries the score into the next level, which waits for a direction', () => {
    const { state } = step(boxedIn(60).state, { type: 'nextLevel' });
    const { level, snakes } = snakeGame.view(state);
    expect(level).toEqual({ number: 2, target: 70 });
    expect(snakes[0]).toEqual(jasmine.objectContaining({ score: 11, length: 5, crash: null }));
    expect(snakeGame.interval(state)).toBeNull();
    expect(snakeGame.interval(step(state, 'up').state)).toBe(250);
  });

  it('is won at the end of the fifth level', () => {
    expect(boxedIn(100, 4).state.outcome).toEqual({
      result: 'won',
      winner: 0,
      cause: 'targetReached',
    });
  });

  it('has five levels, each with its own bricks and target, and no cell cut off', () => {
    const levels = LEVELS.map((_, level) => layOut({ ...snakeGame.start(SIEGE, 1), level }).state);
    const bricks = levels.map(({ board }) => JSON.stringify(cellsWhere(board, isWall)));
    expect(new Set(bricks).size).toBe(5);
    expect(new Set(LEVELS.map(({ target }) => target)).size).toBe(5);
    for (const { board, snakes } of levels) {
      const isReachable = reachableFrom(SIEGE, board, snakes.map(headOf));
      expect(cellsWhere(board, (value, cell) => !isWall(value) && !isReachable(cell))).toEqual([]);
    }
  });
});
