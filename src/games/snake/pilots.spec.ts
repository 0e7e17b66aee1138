import { CLASSIC, SIEGE } from './presets';
import type { SnakeSettings } from './settings';
import { Autopilot } from './autopilot/autopilot';
import { snakeGame } from './snake-game';
import { pilotsFor } from './pilots';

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
