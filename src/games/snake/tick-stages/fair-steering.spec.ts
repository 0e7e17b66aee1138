import { DIRECTIONS } from '@engine/geometry';
import * as fc from 'fast-check';
import { snakeCount } from '../core/settings';
import { snakeGame } from '../snake-game';
import { anyMix } from '../testing/arbitraries';
import { expectPicture, fromPicture, step, turn, underWay, version1 } from '../testing/picture';

describe('a first key into a wall', () => {
  const start = () =>
    fromPicture(`
      . # #
      . > .`);

  it('does not start the game, and nor does one off the edge', () => {
    expect(DIRECTIONS.filter((way) => snakeGame.begins(start(), turn(way)))).toEqual(['right']);
  });

  it('is ignored between Start and the first tick', () => {
    expectPicture(step(start(), 'up'), '. # #\n. . >');
  });

  it('is taken where the edge wraps', () => {
    expect(snakeGame.begins(fromPicture('. > .\n. . .', { edges: 'wrap' }), turn('up'))).toBeTrue();
  });

  it('leaves a second quick key alone, which is for another cell', () => {
    const { state } = step(fromPicture('. . .\n. > #'), 'up', 'right');
    expectPicture(step(state), '. . >\n. . #');
  });

  it('is a crash later in the game, and always was in version 1', () => {
    expect(step(underWay(start()), 'up').state.outcome?.cause).toBe('wall');
    expect(version1.step(start(), [turn('up')]).state.outcome?.cause).toBe('wall');
  });

  it('never takes any snake into a wall, on any mix', () => {
    const property = fc.property(anyMix(12), fc.nat(), fc.nat(), (settings, seed, n) => {
      for (const way of DIRECTIONS) {
        const { events } = step(
          snakeGame.start(settings, seed),
          turn(way, n % snakeCount(settings)),
        );
        expect(events.map(({ name }) => name)).not.toContain('wallCollision');
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
