import { DIRECTIONS, OPPOSITE } from '@engine/geometry';
import { cellAt } from '@engine/grid';
import { itemAt, range } from '@engine/lists';
import * as fc from 'fast-check';
import { playOut } from '../autopilot/testing/play-out';
import { headingOf, headOf } from '../body';
import { Cell } from '../cell';
import { CLASSIC } from '../presets';
import { CHOICES, snakeCount, type SnakeSettings, type Strength } from '../settings';
import { snakeGame } from '../snake-game';
import type { SnakeState } from '../state';
import { neighbour } from '../terrain';
import { anyMix } from '../testing/arbitraries';
import { fromPicture, step, withSnake } from '../testing/picture';
import { Opponent } from './opponent';

/** The way that player one goes when the computer steers it. */
function choice(strength: Strength, state: SnakeState) {
  const [turn] = new Opponent(state.settings, 0, strength).decide(snakeGame.view(state));
  return turn?.direction ?? 'straight on';
}

function emptyCellsAhead({ settings, board, snakes }: SnakeState, player: number) {
  const snake = itemAt(snakes, player);
  return DIRECTIONS.filter((way) => way !== OPPOSITE[headingOf(snake)])
    .map((way) => neighbour(settings, headOf(snake), way))
    .filter((cell) => cellAt(board, cell) === Cell.Empty);
}

describe('an opponent', () => {
  for (const strength of CHOICES.strength) {
    describe(`at ${strength} strength`, () => {
      const chooses = (picture: string, changes?: Partial<SnakeSettings>) =>
        choice(strength, fromPicture(picture, changes));

      it('turns toward food, and gives no input while it is on course', () => {
        expect(chooses('. . * .\n. t > .\n. . . .')).toBe('up');
        expect(chooses('. . . .\n. t > *\n. . . .')).toBe('straight on');
      });

      it('takes the short way over an edge that wraps', () => {
        expect(chooses('. . . . . .\n^ . . . . *\nt . . . . .', { edges: 'wrap' })).toBe('left');
      });

      it('goes round poison', () => {
        expect(chooses('. . . . .\nt > ! * .\n# # # # #')).toBe('up');
      });

      it('turns away when it is stopped', () => {
        const state = fromPicture('. . . .\nt > . *\n# # # #', { crash: 'stop' });
        expect(choice(strength, withSnake(state, { stopped: true }))).toBe('up');
      });
    });
  }

  it('is lured into a dead end only at easy strength', () => {
    const state = fromPicture(`
      . . . . # # #
      t o o > . * #
      # # # # # # #`);
    expect(choice('easy', state)).toBe('straight on');
    expect([choice('medium', state), choice('hard', state)]).toEqual(['up', 'up']);
  });

  it('risks meeting another head only at easy strength', () => {
    const state = fromPicture(`
      . . . . .
      t > * W y
      # # # # #`);
    expect(choice('easy', state)).toBe('straight on');
    expect([choice('medium', state), choice('hard', state)]).toEqual(['up', 'up']);
  });

  it('passes up food to shut a rival in only at hard strength', () => {
    const state = fromPicture(`
      # # # # . . .
      y x E . . . .
      # # # # ^ . *
      . . . . t . .`);
    expect([choice('medium', state), choice('hard', state)]).toEqual(['right', 'straight on']);
  });

  it('never hits a wall, an edge or itself while a cell beside it is empty, on any mix', () => {
    const mixes = anyMix(16).filter((settings) => snakeCount(settings) > 1);
    let meals = 0;
    fc.assert(
      fc.property(mixes, fc.nat(), (settings, seed) => {
        const pilots = range(snakeCount(settings)).map(
          (player) => new Opponent(settings, player, settings.strength),
        );
        let state = snakeGame.start(settings, seed);
        for (let tick = 0; tick < 150 && !state.outcome; tick++) {
          const before = state;
          const inputs = pilots.flatMap((pilot) => pilot.decide(snakeGame.view(before)));
          state = step(before, ...inputs).state;
          state.snakes.forEach(({ crash }, player) => {
            const isBlunder = crash === 'edge' || crash === 'wall' || crash === 'self';
            if (!isBlunder || itemAt(before.snakes, player).crash) return;
            expect(emptyCellsAhead(before, player)).toEqual([]);
          });
        }
        meals += state.eaten;
      }),
      { seed: 1, numRuns: 60 },
    );
    expect(meals).toBeGreaterThan(600);
  });

  it('beats an easy one from either side at hard strength', () => {
    const settings = { ...CLASSIC, width: 14, height: 12, players: 2 };
    const wins = range(20).filter((seed) => {
      const side = seed % 2;
      const pilots = [
        new Opponent(settings, side, 'hard'),
        new Opponent(settings, 1 - side, 'easy'),
      ];
      return playOut(settings, seed, pilots).status.outcome?.winner === side;
    });
    expect(wins.length).toBeGreaterThanOrEqual(17);
  });
});
