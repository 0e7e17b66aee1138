import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { breaker } from './breaker';
import type { BreakerInput, BreakerState, Side } from './model';
import { paddleBox, withPaddle } from './paddle';
import { ball, checkBalls, LAUNCH, play, position, START } from './testing/positions';

describe("Breaker's paddle", () => {
  const aim = (x: number): BreakerInput => ({ type: 'aim', x });
  const press = (side: Side): BreakerInput => ({ type: 'press', side });
  const release = (side: Side): BreakerInput => ({ type: 'release', side });

  /** What each unit of the paddle, from the left, adds to the dx of a ball that lands on it. */
  function pushes(state: BreakerState) {
    const { left } = paddleBox(state.paddle);
    return range(state.paddle.width).map(
      (unit) => play({ ...state, balls: [ball(left + unit, 533, 0, 4)] }, 1).ball.dx,
    );
  }
  const zones = (...widths: number[]) =>
    [-3, -1, 0, 1, 3].flatMap((push, zone) => new Array(widths[zone]).fill(push));

  it('is 60 by 10, at y = 540', () => {
    expect(paddleBox(START.paddle)).toEqual({ left: 178, top: 540, right: 238, bottom: 550 });
  });

  it('goes where it is aimed, but not into a wall', () => {
    const places = [100, 0, 416].map((x) => play(START, 1, aim(x)).state.paddle.x);
    expect(places).toEqual([100, 30, 386]);
  });

  it('takes at most one aim a tick, the latest', () => {
    const inputs = [aim(1), LAUNCH, aim(2), aim(3)];
    expect(inputs.reduce(breaker.enqueue!, [])).toEqual([aim(3), LAUNCH]);
  });

  it('moves 6 a tick while an arrow is held, and stops at its release', () => {
    const { state } = play(START, 10, press('left'));
    expect(state.paddle.x).toBe(148);
    expect(play(state, 10, release('left')).state.paddle.x).toBe(148);
  });

  it('follows the later of two arrows, and the other once that is released', () => {
    const { state } = play(START, 5, press('left'), press('right'));
    expect(state.paddle.x).toBe(238);
    expect(play(state, 1, release('right')).state.paddle.x).toBe(232);
  });

  it('moves once for a tap shorter than a tick', () => {
    expect(play(START, 5, press('right'), release('right')).state.paddle.x).toBe(214);
  });

  it('stops after a pause, which releases both arrows', () => {
    const { state } = play(START, 1, press('left'), press('right'));
    expect(play(state, 5, ...breaker.inputsOnPause!).state.paddle).toEqual(state.paddle);
  });

  it('has zones 10, 15, 10, 15 and 10 wide, which add −3, −1, 0, +1 and +3 to dx', () => {
    expect(pushes(START)).toEqual(zones(10, 15, 10, 15, 10));
  });

  it('has a middle zone of 40 when it is wide', () => {
    expect(pushes(withPaddle(START, { width: 90 }))).toEqual(zones(10, 15, 40, 15, 10));
  });

  it('adds to the dx that a ball has, and keeps it within ±6', () => {
    const dxAfter = (x: number, dx: number) => play(position([ball(x, 533, dx, 4)]), 1).ball.dx;
    expect([dxAfter(232, -5), dxAfter(232, 5), dxAfter(184, -5)]).toEqual([-2, 6, -6]);
  });

  it('sends a ball back up, and misses one that passes its end', () => {
    const caught = play(position([ball(244, 520, 0, 4)]), 6);
    expect(caught.ball.dy).toBe(-4);
    expect(eventNames(caught)).toEqual(['paddleHit']);
    expect(play(position([ball(245, 520, 0, 4)]), 6).ball.dy).toBe(4);
  });

  it('turns aside a ball that is too low to save', () => {
    const { dx, dy } = play(position([ball(170, 548, 4, 3)]), 1).ball;
    expect({ dx, dy }).toEqual({ dx: -4, dy: 3 });
  });

  it('never has a ball inside it, even when it jumps onto one', () => {
    const saved = range(24).map((depth) => {
      const { state, ball: after } = play(position([ball(7, 534 + depth, 0, 3)]), 1, aim(0));
      checkBalls(state);
      return after.dy < 0;
    });
    expect(saved).toEqual(range(24).map((depth) => 534 + depth <= 545));
  });
});
