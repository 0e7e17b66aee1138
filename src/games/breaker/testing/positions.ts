/** Builds positions for Breaker's tests, plays them on, and checks that they are sound. */
import { overlaps } from '@engine/box';
import { ballBox } from '../ball';
import { breaker } from '../breaker';
import { Brick, brickBox } from '../bricks';
import { bricksFrom } from '../levels';
import type { Ball, BreakerEvent, BreakerInput, BreakerState, BreakerView } from '../model';
import { paddleBox } from '../paddle';

export const LAUNCH: BreakerInput = { type: 'launch' };
export const START = breaker.start({}, 1);

export function ball(x: number, y: number, dx: number, dy: number): Ball {
  return { x, y, dx, dy, perch: null, idle: 0 };
}

/** A position with these balls, gifts off, and bricks whose first line is row 3 (y = 45 to 60). */
export function position(balls: Ball[], picture = 'w'): BreakerState {
  return { ...START, balls, isServing: false, bricks: bricksFrom(picture), giftsOn: false };
}

/** Plays some ticks, or to the end of the game. The inputs arrive before the first. */
export function play(start: BreakerState, ticks: number, ...inputs: BreakerInput[]) {
  let state = start;
  const events: BreakerEvent[] = [];
  for (let tick = 0; tick < ticks && !state.ending; tick++) {
    const next = breaker.step(state, tick === 0 ? inputs : []);
    state = next.state;
    events.push(...next.events);
  }
  return { state, events, ball: state.balls[0]!, ...breaker.status(state) };
}

/** A paddle that meets the lowest falling ball, with a different zone as time goes by. */
export function scriptedInputs({ balls }: BreakerView, tick: number): BreakerInput[] {
  const lowest = balls.toSorted((a, b) => Math.sign(b.dy) * b.y - Math.sign(a.dy) * a.y)[0]!;
  const offset = ((Math.floor(tick / 97) * 13) % 51) - 25;
  return [{ type: 'aim', x: Math.min(Math.max(lowest.x + offset, 0), 416) }, LAUNCH];
}

/** Throws if a ball is outside the walls, inside a brick or the paddle, or off whole numbers. */
export function checkBalls({ balls, bricks, paddle }: BreakerState): void {
  for (const one of balls) {
    const box = ballBox(one);
    const fail = (fault: string) => {
      throw new Error(`The ball ${JSON.stringify(one)} is ${fault}`);
    };
    if (![one.x, one.y, one.dx, one.dy].every(Number.isInteger)) fail('not whole');
    if (box.left < 0 || box.right > 416 || box.top < 0) fail('outside the walls');
    if (Math.abs(one.dx) > 6) fail('too fast');
    if (overlaps(box, paddleBox(paddle))) fail('inside the paddle');
    bricks.forEach((row, y) => {
      if (Math.abs(y * 15 - one.y) > 30) return;
      if (row.some((brick, x) => brick !== Brick.None && overlaps(box, brickBox({ x, y })))) {
        fail('inside a brick');
      }
    });
  }
}
