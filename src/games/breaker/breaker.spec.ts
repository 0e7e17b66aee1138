import * as fc from 'fast-check';
import * as v from 'valibot';
import { describeConformance } from '@engine/testing/conformance';
import { eventNames } from '@engine/testing/pictures';
import { breaker } from './breaker';
import { levelAt } from './levels';
import { ARENA, SIDES, type BreakerInput, type BreakerState } from './model';
import {
  ball,
  checkBalls,
  LAUNCH,
  play,
  position,
  scriptedInputs,
  START,
} from './testing/positions';

describe('Breaker', () => {
  const falling = ball(20, 604, 0, 4);
  const lastBrick = position([ball(80, 69, 0, -5)], '# . r');

  function playScripted(start: BreakerState, isDone: (state: BreakerState) => boolean) {
    let state = start;
    for (let tick = 0; tick < 400_000 && !isDone(state) && !state.ending; tick++) {
      state = breaker.step(state, scriptedInputs(breaker.view(state), tick)).state;
      checkBalls(state);
    }
    return state;
  }

  it('has an arena of 416 by 600, and 10 ms a tick', () => {
    expect(ARENA).toEqual({ width: 416, height: 600 });
    expect(breaker.interval(START)).toBe(10);
  });

  it('starts with one ball and five spares, and waits for the launch', () => {
    expect([START.balls.length, START.spares]).toEqual([1, 5]);
    expect(play(START, 2000).state).toEqual(START);
  });

  it('begins at a launch or a key, but not because the mouse moves', () => {
    expect(breaker.begins(START, LAUNCH)).toBeTrue();
    expect(breaker.begins(START, { type: 'press', side: 'left' })).toBeTrue();
    expect(breaker.begins(START, { type: 'release', side: 'left' })).toBeFalse();
    expect(breaker.begins(START, { type: 'aim', x: 9 })).toBeFalse();
  });

  it('uses a spare only when all balls are lost', () => {
    const one = play(position([falling, ball(200, 300, 0, 4)]), 1);
    expect([one.state.spares, ...eventNames(one)]).toEqual([5, 'ballLost']);
    const both = play(position([falling, falling]), 1);
    expect([both.state.spares, ...eventNames(both)]).toEqual([
      4,
      'ballLost',
      'ballLost',
      'allBallsLost',
    ]);
  });

  it('serves a spare with no effect in force and no gift falling', () => {
    const { state } = play(
      {
        ...position([{ ...falling, dy: 5 }]),
        paddle: { x: 208, width: 90, glue: 2 },
        gifts: [{ kind: 'F', x: 9, y: 9 }],
      },
      1,
    );
    expect([state.paddle, state.balls, state.gifts]).toEqual([START.paddle, START.balls, []]);
  });

  it('ends after the last ball', () => {
    const { outcome, scores } = play({ ...position([falling]), spares: 0, score: 12 }, 1);
    expect(outcome).toEqual({ result: 'lost', winner: null, cause: 'outOfBalls' });
    expect(scores).toEqual([12]);
  });

  it('opens the next level when only gold is left, with a ball on the paddle', () => {
    const { state, events } = play(lastBrick, 1);
    expect(events.at(-1)).toEqual({ name: 'levelCleared', level: 1 });
    expect([state.level, state.spares, state.score]).toEqual([2, 5, 6]);
    expect(state.bricks).toBe(levelAt(2).bricks);
    expect([state.balls, state.isServing]).toEqual([START.balls, true]);
  });

  it('ends after the last level, and adds 10 for each spare', () => {
    const { outcome, scores, events } = play({ ...lastBrick, level: 5, spares: 3 }, 1);
    expect(outcome).toEqual({ result: 'won', winner: 0, cause: 'cleared' });
    expect(scores).toEqual([36]);
    expect(events.at(-1)).toEqual({ name: 'bonusAwarded', points: 30 });
  });

  it('gives a scripted paddle 332 points for level 1', () => {
    const { level, score } = playScripted(START, (state) => state.level > 1);
    expect({ level, score }).toEqual({ level: 2, score: 332 });
  });

  it('can be played through all five levels', () => {
    expect(playScripted(START, () => false).ending).toBe('cleared');
  });

  it('refuses an aim that is not a whole place in the arena', () => {
    const accepted = [-1, 0.5, 417].filter((x) => v.is(breaker.inputSchema, { type: 'aim', x }));
    expect(accepted).toEqual([]);
  });

  it('keeps its generator out of the view', () => {
    expect(Object.keys(breaker.view(START))).not.toContain('random');
  });
});

describeConformance('Breaker', {
  game: breaker,
  settings: fc.constant({}),
  input: fc.oneof<fc.Arbitrary<BreakerInput>[]>(
    fc.integer({ min: 0, max: ARENA.width }).map((x) => ({ type: 'aim', x })),
    fc.record({ type: fc.constantFrom('press', 'release'), side: fc.constantFrom(...SIDES) }),
    fc.record({ type: fc.constantFrom('launch', 'toggleGifts') }),
  ),
  ticks: 800,
  gap: 8,
  runs: 4,
  invariant: checkBalls,
});
