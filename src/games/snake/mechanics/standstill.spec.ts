import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import * as fc from 'fast-check';
import { STRENGTH } from '../core/settings';
import { pilotsFor } from '../pilots';
import { CLASSIC } from '../presets';
import type { SnakeSettings } from '../settings';
import { anyMix } from '../testing/arbitraries';
import { fromPicture, step, version1, wait, withSnake } from '../testing/picture';
import { playOut } from '../testing/play-out';

describe('rivals whom a crash only stops', () => {
  /** Six ticks make three seconds. */
  const stopping = (picture: string) => fromPicture(picture, { crash: 'stop', tick: 500 });
  const oneStands = () =>
    stopping(`
      t > # . . . . . . . . .
      . . . . . . . . . . . .
      y E . . . . . . . . . .`);
  const otherIsBoxedIn = () =>
    stopping(`
      t > # . .
      . . . # #
      . . y E #`);

  it('are out after standing still for three seconds', () => {
    const { state } = wait(oneStands(), 5);
    expect(state.outcome).toBeNull();
    expect(eventNames(step(state))).toEqual(['timedOut']);
    expect(step(state).state.outcome).toEqual({ result: 'won', winner: 1, cause: 'timedOut' });
  });

  it('get the whole time again by moving, but not by turning on the spot', () => {
    const { state } = wait(oneStands(), 5);
    expect(step(state, 'down').state.snakes[0]!.stoppedMs).toBeUndefined();
    expect(step(state, 'up').state.snakes[0]!.crash).toBe('timedOut');
  });

  it('win only once they move', () => {
    const { state } = step(otherIsBoxedIn());
    expect(state.outcome).toBeNull();
    expect(step(state, 'down').state.outcome).toEqual({
      result: 'won',
      winner: 0,
      cause: 'trapped',
    });
    expect(wait(state, 5).state.outcome?.result).toBe('tie');
  });

  it('only tie by being the last alive with fewer points', () => {
    const { state } = step(withSnake(otherIsBoxedIn(), { score: 1 }, 1), 'down');
    expect(state.outcome).toEqual({ result: 'tie', winner: null, cause: 'outscored' });
  });

  it('tie after two minutes without a meal', () => {
    const circling = fromPicture('> . * .\nE . . .', { crash: 'stop', edges: 'wrap', tick: 500 });
    const { state } = wait(wait(circling, 2).state, 239);
    expect(state.outcome).toBeNull();
    expect(step(state).state.outcome).toEqual({ result: 'tie', winner: null, cause: 'stalemate' });
  });

  it('could win by standing still in version 1', () => {
    const { state } = version1.step(withSnake(otherIsBoxedIn(), { score: 16 }, 1), []);
    expect(state.outcome?.winner).toBe(0);
  });

  it('have a limit that a lone snake does not', () => {
    expect(wait(stopping('t > #\n. . .'), 100).state.outcome).toBeNull();
  });

  describe('against a person who touches nothing', () => {
    function expectNoWin(settings: SnakeSettings, seed: number, maxTicks: number) {
      const pilots = pilotsFor({ id: 'run', settings, seed, autopilot: false });
      const { outcome } = playOut(settings, seed, pilots, maxTicks).status;
      const context = `seed ${seed}, ${JSON.stringify(settings)}`;
      expect(outcome).withContext(context).not.toBeNull();
      expect(outcome?.winner).withContext(context).not.toBe(0);
    }

    for (const strength of STRENGTH.options) {
      const rivals = { ...CLASSIC, crash: 'stop', strength, opponents: 1 } as const;

      it(`end the game, which the person does not win, at ${strength} strength`, () => {
        for (const seed of range(30))
          expectNoWin({ ...rivals, opponents: 1 + (seed % 3) }, seed, 200);
      });

      it(`do so too where edges wrap, at ${strength} strength`, () => {
        for (const seed of range(10))
          expectNoWin({ ...rivals, width: 10, height: 8, tick: 500, edges: 'wrap' }, seed, 5000);
      });
    }

    it('do so on any mix with solid edges', () => {
      const mixes = anyMix(14).filter(({ opponents, players }) => opponents > 0 && players === 1);
      const property = fc.property(mixes, fc.nat(), (mix, seed) =>
        expectNoWin({ ...mix, crash: 'stop', edges: 'solid' }, seed, 5000),
      );
      fc.assert(property, { seed: 1, numRuns: 100 });
    });
  });
});
