import { range } from '@engine/lists';
import { CLASSIC, COINS, RETRO, SIEGE } from './presets';
import { snakeGame } from './snake-game';
import { carefulBot } from './testing/careful-bot';
import { fromPicture, step, turn, version1 } from './testing/picture';

describe('version 2 of the rules', () => {
  for (const [name, settings] of Object.entries({ CLASSIC, RETRO, COINS, SIEGE })) {
    it(`plays ${name} as version 1 does`, () => {
      for (const seed of range(3)) {
        const bot = carefulBot(settings);
        let [state, old] = [snakeGame.start(settings, seed), version1.start(settings, seed)];
        // The bot leaves the snake to crash at the end.
        for (const tick of range(200)) {
          const inputs = tick < 160 ? bot(state, []) : [];
          [state, old] = [snakeGame.step(state, inputs).state, version1.step(old, inputs).state];
        }
        expect(state.eaten).toBeGreaterThan(3);
        expect(state).toEqual(old);
      }
    });
  }

  it('says who is out in the status and not in the state, for version 1 too', () => {
    const start = fromPicture('t > # .\n. . . .\n. . y E');
    for (const game of [snakeGame, version1]) {
      const { state } = game.step(start, [turn('right')]);
      expect(state.outcome).toEqual({ result: 'tie', winner: null, cause: 'wall' });
      expect(game.status(state).outcome?.eliminations).toEqual([
        { player: 0, cause: 'wall' },
        { player: 1, cause: 'edge' },
      ]);
    }
  });

  it('adds nothing to a lone snake’s outcome', () => {
    const { state } = step(fromPicture('t >'));
    expect(snakeGame.status(state).outcome).toEqual(state.outcome);
  });
});
