import { DIRECTIONS, OPPOSITE } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import * as fc from 'fast-check';
import { occupantAt } from '../core/board';
import { Cell } from '../core/cell';
import { snakeCount, STRENGTH } from '../core/settings';
import { headingOf, headOf } from '../core/snake';
import type { SnakeState } from '../core/state';
import { CLASSIC } from '../presets';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { anyMix } from '../testing/arbitraries';
import { choiceOf } from '../testing/choice';
import { fromPicture, rulesIn, step, withSnake } from '../testing/picture';
import { playOut } from '../testing/play-out';
import { Opponent } from './opponent';

function emptyCellsAhead(state: SnakeState, player: number) {
  const snake = itemAt(state.snakes, player);
  const ways = snake.forced ? [snake.forced] : DIRECTIONS;
  return ways
    .filter((way) => way !== OPPOSITE[headingOf(snake)])
    .map((way) => rulesIn(state).terrain.neighbour(headOf(snake), way))
    .filter((cell) => occupantAt(state.board, cell) === Cell.Empty);
}

describe('an opponent', () => {
  for (const strength of STRENGTH.options) {
    describe(`at ${strength} strength`, () => {
      const chooses = (picture: string, changes?: Partial<SnakeSettings>) =>
        choiceOf(strength, fromPicture(picture, changes));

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
        expect(choiceOf(strength, withSnake(state, { stopped: true }))).toBe('up');
      });
    });
  }

  it('is lured into a dead end only at easy strength', () => {
    const state = fromPicture(`
      . . . . # # #
      t o o > . * #
      # # # # # # #`);
    expect(choiceOf('easy', state)).toBe('straight on');
    expect([choiceOf('medium', state), choiceOf('hard', state)]).toEqual(['up', 'up']);
  });

  it('risks meeting another head only at easy strength', () => {
    const state = fromPicture(`
      . . . . .
      t > * W y
      # # # # #`);
    expect(choiceOf('easy', state)).toBe('straight on');
    expect([choiceOf('medium', state), choiceOf('hard', state)]).toEqual(['up', 'up']);
  });

  it('passes up food to shut a rival in only at hard strength', () => {
    const state = fromPicture(`
      # # # # . . .
      y x E . . . .
      # # # # ^ . *
      . . . . t . .`);
    expect([choiceOf('medium', state), choiceOf('hard', state)]).toEqual(['right', 'straight on']);
  });

  describe('at hard strength, where a crash only stops a snake,', () => {
    const STOP = { crash: 'stop' } as const;
    const deadHeat = () =>
      fromPicture('. . . . .\n. . . . .\nt > * W y\n. . . . .\n. . . . .', STOP);

    it('shuts a rival in only if that wins', () => {
      const picture = `
        # # # # . . .
        y x E . . . .
        # # # # ^ . *
        . . . . t . .`;
      const state = fromPicture(picture, STOP);
      expect(choiceOf('hard', withSnake(state, { score: 1 }, 1))).toBe('right');
      expect(choiceOf('hard', withSnake(state, { score: 1 }))).toBe('straight on');
    });

    it('contests a food that a rival reaches as soon, and takes it when the rival gives way', () => {
      let state = deadHeat();
      const pilots = [
        new Opponent(rulesIn(state), 0, 'hard'),
        new Opponent(rulesIn(state), 1, 'easy'),
      ];
      for (let tick = 0; tick < 2; tick++) {
        const view = snakeGame.view(state);
        state = step(state, ...pilots.flatMap((pilot) => pilot.decide(view))).state;
      }
      expect(snakeGame.status(state).scores).toEqual([1, 0]);
    });

    it('gives way to a rival that does not, long before it would be out', () => {
      const waited = withSnake(deadHeat(), { stopped: true, stoppedMs: 625 });
      expect(choiceOf('hard', waited)).not.toBe('straight on');
    });
  });

  it('at hard strength, waits to share a meal only while it leads a race', () => {
    const state = fromPicture('. . . . . . .\nt > * . . W y\n. . . . . . .', { crash: 'pass' });
    expect(choiceOf('hard', state)).toBe('straight on');
    expect(choiceOf('hard', withSnake(state, { score: 1 }))).not.toBe('straight on');
  });

  it('at hard strength, goes for a food that a nearer rival never takes', () => {
    // The easy one circles behind a wall from the first food of this seed.
    const settings = { ...CLASSIC, maze: 'rooms' as const, players: 2 };
    const rules = snakeGame.rulesFor(settings);
    const pilots = [new Opponent(rules, 0, 'easy'), new Opponent(rules, 1, 'hard')];
    expect(playOut(settings, 2, pilots, 300).status.scores[1]).toBeGreaterThan(0);
  });

  it('never hits a wall, an edge or itself while a cell beside it is empty, on any mix', () => {
    // One key steers a snake and its twin, so an empty cell beside one of them may be no way out.
    const mixes = anyMix(16).filter((settings) => snakeCount(settings) > 1 && !settings.mirror);
    let meals = 0;
    fc.assert(
      fc.property(mixes, fc.nat(), (settings, seed) => {
        const pilots = range(snakeCount(settings)).map(
          (player) => new Opponent(snakeGame.rulesFor(settings), player, settings.strength),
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
        new Opponent(snakeGame.rulesFor(settings), side, 'hard'),
        new Opponent(snakeGame.rulesFor(settings), 1 - side, 'easy'),
      ];
      return playOut(settings, seed, pilots).status.outcome?.winner === side;
    });
    expect(wins.length).toBeGreaterThanOrEqual(17);
  });
});
