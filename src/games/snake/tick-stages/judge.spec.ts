import { DIRECTIONS } from '@engine/geometry';
import { eventNames } from '@engine/testing/pictures';
import * as fc from 'fast-check';
import { defaultsOf } from '../core/setting';
import type { SnakeState } from '../core/state';
import { MIXABLE_MECHANICS } from '../mechanics/all-mechanics';
import { MAZE } from '../mechanics/shared/maze-walls';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { anyMix } from '../testing/arbitraries';
import {
  expectPicture,
  fromPicture,
  mirrored,
  mirroredWay,
  step,
  toPicture,
  turn,
  wait,
  withSnake,
} from '../testing/picture';

describe('several snakes', () => {
  const outcomeOf = (state: SnakeState) => step(state).state.outcome;
  const HEAD_ON_TIE = { result: 'tie', winner: null, cause: 'headOn' } as const;

  it('both crash when their heads meet in a cell, even over food', () => {
    expect(outcomeOf(fromPicture('t > . W y'))).toEqual(HEAD_ON_TIE);
    const overFood = step(fromPicture('t > * W y'));
    expectPicture(overFood, 't > * W y');
    expect(eventNames(overFood)).toEqual(['snakeCollision', 'snakeCollision']);
  });

  it('both crash when their heads would swap cells, at any length', () => {
    expect(outcomeOf(fromPicture('. > W .'))).toEqual(HEAD_ON_TIE);
    expect(outcomeOf(fromPicture('t > W y'))).toEqual(HEAD_ON_TIE);
  });

  it('tie when none is left alive', () => {
    expect(outcomeOf(fromPicture('< . E'))?.result).toBe('tie');
  });

  it('leave the last one alive as the winner', () => {
    const game = fromPicture(`
      . ^ . .
      . . . .
      y x E .`);
    expect(outcomeOf(game)).toEqual({ result: 'won', winner: 1, cause: 'edge' });
    expect(outcomeOf(fromPicture('. v . .\ny x E .'))).toEqual({
      result: 'won',
      winner: 1,
      cause: 'snake',
    });
  });

  it('all move before anything is judged, so one may follow the other’s tail', () => {
    expectPicture(step(fromPicture('t > y E .')), '. t > y E');
    expect(outcomeOf(fromPicture('t > y E *'))?.winner)
      .withContext('a tail that stays')
      .toBe(1);
    expect(outcomeOf(fromPicture('t > y E #'))?.winner)
      .withContext('a crash ahead')
      .toBe(0);
  });

  it('are decided by score on a full board', () => {
    const game = withSnake(fromPicture('t > *\ny E *'), { score: 4 }, 1);
    expect(outcomeOf(game)).toEqual({ result: 'won', winner: 1, cause: 'filled' });
  });

  it('cannot block each other for ever where a crash only stops them', () => {
    expect(outcomeOf(fromPicture('t > . W y', { crash: 'stop' }))?.result).toBe('tie');
  });

  it('end the game when only the computer’s are left', () => {
    const game = snakeGame.start({ ...CLASSIC, opponents: 3 }, 1);
    const { state } = wait(step(game, 'left').state, 3);
    expect(state.outcome).toEqual({ result: 'lost', winner: null, cause: 'edge' });
  });

  it('start as mirror images in every maze', () => {
    for (const maze of MAZE.options) {
      for (let width = 8; width <= 64; width++) {
        const game = snakeGame.start(
          { ...CLASSIC, width, height: 8 + (width % 13), maze, players: 2, food: 0 },
          1,
        );
        expect(toPicture(mirrored(game)))
          .withContext(`${maze} ${width}`)
          .toBe(toPicture(game));
      }
    }
  });

  it('give the mirrored result in a mirrored position, so neither player is favoured', () => {
    const way = fc.constantFrom(...DIRECTIONS);
    const keys = fc.array(fc.tuple(way, way), { minLength: 60, maxLength: 60 });
    const spawning = MIXABLE_MECHANICS.filter(({ things }) =>
      things?.some((one) => 'stream' in one),
    );
    // What a crossing covers is kept only for drawing.
    const snakesOf = ({ snakes }: SnakeState) => snakes.map((one) => ({ ...one, covered: [] }));
    const property = fc.property(anyMix(9), fc.nat(), keys, (mix, seed, presses) => {
      // `mirrored` knows nothing of twins, revivals, shells or the chessboard that gaps follow.
      const plain = { mirror: false, lives: 1, gaps: false, shells: false, turnbased: false };
      const start = snakeGame.start({ ...mix, ...plain, players: 2, opponents: 0, food: 10 }, seed);
      // Nothing new appears, since a random cell is not its own mirror image.
      const quiet = { ...defaultsOf(spawning.map(({ setting }) => setting)), food: 0 };
      let state: SnakeState = { ...start, settings: { ...start.settings, ...quiet } };
      for (const [first, second] of presses) {
        const inMirror = step(
          mirrored(state),
          turn(mirroredWay(second), 0),
          turn(mirroredWay(first), 1),
        ).state;
        state = step(state, turn(first, 0), turn(second, 1)).state;
        expect(snakesOf(inMirror)).toEqual(snakesOf(mirrored(state)));
        expect(inMirror.outcome?.result).toBe(state.outcome?.result);
        if (state.outcome?.result === 'won')
          expect(inMirror.outcome?.winner).toBe(1 - state.outcome.winner!);
        if (state.outcome) break;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
