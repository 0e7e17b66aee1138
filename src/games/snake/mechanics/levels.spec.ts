import { cellsWhere } from '@engine/grid';
import { eventNames } from '@engine/testing/pictures';
import { reachableFrom } from '../core/regions';
import { perform } from '../core/rules';
import { headOf } from '../core/snake';
import { SIEGE } from '../presets';
import { snakeGame } from '../snake-game';
import { fromPicture, step, wait, withSnake } from '../testing/picture';
import { BRICK } from './bricks';
import { LEVELS } from './levels';

const isBrick = (value: number) => value === BRICK.cell;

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
    const bricks = cellsWhere(snakeGame.start(SIEGE, 1).board, isBrick);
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
    const rules = snakeGame.rulesFor(SIEGE);
    const levels = LEVELS.map(
      (_, level) => perform(rules.layout, { ...snakeGame.start(SIEGE, 1), level }, rules).state,
    );
    const bricks = levels.map(({ board }) => JSON.stringify(cellsWhere(board, isBrick)));
    expect(new Set(bricks).size).toBe(5);
    expect(new Set(LEVELS.map(({ target }) => target)).size).toBe(5);
    for (const { board, snakes } of levels) {
      const isReachable = reachableFrom(board, rules, snakes.map(headOf));
      expect(cellsWhere(board, (value, cell) => !isBrick(value) && !isReachable(cell))).toEqual([]);
    }
  });
});
