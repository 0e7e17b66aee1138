import { CLASSIC, SIEGE } from './presets';
import type { SnakeSettings } from './settings';
import { Autopilot } from './autopilot/autopilot';
import { snakeGame } from './snake-game';
import { pilotsFor } from './pilots';
import { fromPicture, turn, withSnake } from './testing/picture';

const setup = (settings: SnakeSettings) => ({ id: 'run', settings, seed: 1, autopilot: false });

describe('pilotsFor', () => {
  it("steers the snakes after the people's, and no others", () => {
    const settings = { ...CLASSIC, players: 2, opponents: 2 };
    const pilots = pilotsFor(setup(settings));
    const steered = new Set<number>();
    let state = snakeGame.start(settings, 1);
    while (!state.outcome) {
      const inputs = pilots.flatMap((pilot) => pilot.decide(snakeGame.view(state)));
      for (const input of inputs) if (input.type === 'turn') steered.add(input.player);
      state = snakeGame.step(state, inputs).state;
    }
    expect(steered).toEqual(new Set([2, 3]));
  });

  it('has opponents consult the rules of the run’s version', () => {
    const picture = fromPicture('> . . #\n. . # .\n* . E #', {
      crash: 'stop',
      players: 1,
      opponents: 1,
    });
    const view = snakeGame.view(withSnake(picture, { stopped: true }, 1));
    const [inVersion1, inVersion2] = [1, 2].map((version) =>
      pilotsFor(setup(picture.settings as SnakeSettings), version).flatMap((pilot) =>
        pilot.decide(view),
      ),
    );
    expect(inVersion1).toEqual([]);
    expect(inVersion2).toEqual([turn('left', 1)]);
  });

  it('seats the autopilot only when it is asked for', () => {
    expect(pilotsFor(setup(CLASSIC))).toEqual([]);
    expect(pilotsFor({ ...setup(CLASSIC), autopilot: true })).toEqual([jasmine.any(Autopilot)]);
  });

  it('refuses the autopilot a game that it cannot play, and gives a code', () => {
    expect(() => pilotsFor({ ...setup(SIEGE), autopilot: true })).toThrowError(
      'autopilotCannotPlay',
    );
  });
});
