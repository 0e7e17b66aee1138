import { range } from '@engine/lists';
import { headOf } from '../core/snake';
import { DEFAULT_MIX, settingsOf, type Mix } from '../settings';
import { snakeGame } from '../snake-game';
import { playChecked } from '../testing/checked-game';
import { withRandomMechanics } from '../testing/random-mix';
import { MAZE } from './shared/maze-walls';

function startsIn(mix: Partial<Mix>, seed = 1, corners?: string) {
  const settings = { ...settingsOf({ ...DEFAULT_MIX, ...mix }), ...(corners && { corners }) };
  return snakeGame
    .start(settings, seed)
    .snakes.map((snake) => `${headOf(snake).x},${headOf(snake).y} ${snake.direction}`);
}

describe('starting in the corners', () => {
  it('is for three or four people, and adds nothing to the settings of fewer', () => {
    const cornersOf = (players: number) => settingsOf({ ...DEFAULT_MIX, players }).corners;
    expect([3, 4].map(cornersOf)).toEqual(['0123', '0123']);
    expect('corners' in settingsOf({ ...DEFAULT_MIX, players: 2, opponents: 2 })).toBeFalse();
  });

  it('puts four snakes in four lanes, which swap from seed to seed', () => {
    expect([0, 1].map((seed) => startsIn({ players: 4 }, seed))).toEqual([
      ['2,3 right', '22,12 left', '22,1 left', '2,14 right'],
      ['2,1 right', '22,14 left', '22,3 left', '2,12 right'],
    ]);
  });

  it('lets snakes that nobody steers pass each other', () => {
    const start = snakeGame.start(settingsOf({ ...DEFAULT_MIX, players: 4 }), 1);
    const { snakes } = range(20).reduce((state) => snakeGame.step(state, []).state, start);
    expect(snakes.filter(({ crash }) => crash)).toEqual([]);
  });

  it('gives each player the corner that the setting names', () => {
    expect(startsIn({ opponents: 1 }, 1, '3201')).toEqual(['2,12 right', '22,3 left']);
  });

  it('passes the free half round three players from seed to seed', () => {
    const isLone = (start: string) => /^22,1\d/.test(start);
    const lone = [6, 7, 8].map((seed) => startsIn({ players: 3 }, seed).findIndex(isLone));
    expect(lone).toEqual([1, 0, 2]);
  });

  it('passes the lanes round where twins leave no room for corners', () => {
    const firsts = range(4).map((seed) => startsIn({ players: 4, mirror: true }, seed)[0]);
    expect(new Set(firsts).size).toBe(4);
  });

  it('leaves every snake three safe moves, in every maze and on the smallest boards', () => {
    const sides = [8, 9, 10, 11, 12, 13, 16, 25];
    for (const maze of MAZE.options)
      for (const width of sides)
        for (const height of sides) {
          const settings = settingsOf({ ...DEFAULT_MIX, players: 4, maze, width, height });
          const { snakes } = range(3).reduce(
            (state) => snakeGame.step(state, []).state,
            snakeGame.start(settings, 1),
          );
          expect(snakes.filter(({ crash }) => crash))
            .withContext(`${maze} ${width}×${height}`)
            .toEqual([]);
        }
  });

  it('keeps the promises of the mechanics that it is mixed with', () => {
    for (const seed of range(24)) {
      const mix = withRandomMechanics({ players: 3 + (seed % 2), width: 14, height: 10 }, seed, 8);
      const game = { settings: settingsOf(mix), seed, carefulTurns: 15, carelessTurns: 15 };
      expect(playChecked(game).ticks).toBeGreaterThan(0);
    }
  });
});
