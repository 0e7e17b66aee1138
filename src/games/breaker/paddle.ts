/** The paddle: its shape, its zones, and what it does to the balls that it touches. */
import { overlaps, type Box } from '@engine/box';
import { clamp } from '@engine/geometry';
import { BALL_RADIUS, ballBox, MAX_DX } from './ball';
import { ARENA, type Ball, type BreakerView, type Paddle } from './model';

export const PADDLE_WIDTH = { normal: 60, wide: 90 } as const;
const PADDLE_TOP = 540;
const PADDLE_HEIGHT = 10;
/** The y of a ball that sits on the paddle. */
export const RESTING_Y = PADDLE_TOP - BALL_RADIUS;

/**
 * A zone adds `push` to a ball's `dx`, away from the centre.
 * From each end of the paddle come an end zone and an inner zone.
 * The middle adds nothing.
 */
export const END_ZONE = { width: 10, push: 3 } as const;
export const INNER_ZONE = { width: 15, push: 1 } as const;

export function paddleBox({ x, width }: Paddle): Box {
  const left = x - width / 2;
  return { left, top: PADDLE_TOP, right: left + width, bottom: PADDLE_TOP + PADDLE_HEIGHT };
}

/** A ball whose centre is past the paddle's midline is too low to be saved. */
export function isAbovePaddleMidline({ y }: Ball): boolean {
  return y <= PADDLE_TOP + PADDLE_HEIGHT / 2;
}

/** The ball as it leaves the top of the paddle. */
export function bounceOffPaddle(ball: Ball, paddle: Paddle): Ball {
  const dx = clamp(ball.dx + deflectionAt(ball.x, paddle), -MAX_DX, MAX_DX);
  return { ...ball, y: RESTING_Y, dx, dy: -Math.abs(ball.dy) };
}

/** Moves or resizes the paddle. It stays between the walls, and no ball is left inside it. */
export function withPaddle<State extends BreakerView>(
  state: State,
  change: Partial<Paddle>,
): State {
  const { x, width, glue } = { ...state.paddle, ...change };
  const paddle = { x: clamp(x, width / 2, ARENA.width - width / 2), width, glue };
  const balls = state.balls.map((ball) =>
    ball.perch === null ? pushOutOfPaddle(ball, paddle) : carryWithPaddle(ball, ball.perch, paddle),
  );
  return { ...state, paddle, balls };
}

function deflectionAt(x: number, paddle: Paddle): number {
  const { left, right } = paddleBox(paddle);
  const middleInset = END_ZONE.width + INNER_ZONE.width;
  if (x < left + END_ZONE.width) return -END_ZONE.push;
  if (x < left + middleInset) return -INNER_ZONE.push;
  if (x < right - middleInset) return 0;
  return x < right - END_ZONE.width ? INNER_ZONE.push : END_ZONE.push;
}

function carryWithPaddle(ball: Ball, perch: number, { x, width }: Paddle): Ball {
  const onPaddle = x + clamp(perch, -width / 2, width / 2);
  return { ...ball, x: clamp(onPaddle, BALL_RADIUS, ARENA.width - BALL_RADIUS) };
}

/** If the paddle has moved into a ball, puts the ball on top, or below if it is too low to save. */
function pushOutOfPaddle(ball: Ball, paddle: Paddle): Ball {
  const box = paddleBox(paddle);
  if (!overlaps(ballBox(ball), box)) return ball;
  return { ...ball, y: isAbovePaddleMidline(ball) ? RESTING_Y : box.bottom + BALL_RADIUS };
}
