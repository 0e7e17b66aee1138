/** Moves the balls in substeps of one unit, so they never tunnel through or stick in things. */
import { overlaps } from '@engine/box';
import { itemAt, range } from '@engine/lists';
import { applyRules, quietly } from '@engine/pipeline';
import { drawFrom } from '@engine/random';
import { BALL_RADIUS, ballBox, MAX_DX, positionOf } from './ball';
import { mostOverlappedBrick } from './bricks';
import { hitBrick } from './impacts';
import { ARENA, type Ball, type BreakerEvent, type BreakerState, type BreakerStep } from './model';
import { isAbovePaddleMidline, paddleBox, bounceOffPaddle } from './paddle';

/** A ball that breaks no brick for this long may be bouncing in an endless loop. */
const LOOP_SUSPECTED_TICKS = 1000;

type Axis = 'x' | 'y';

/** A ball partway through its tick, with the state and the events from its bounces so far. */
interface BallMotion {
  readonly ball: Ball;
  readonly state: BreakerState;
  readonly events: readonly BreakerEvent[];
}

export function moveBalls(state: BreakerState): BreakerStep {
  const rules = state.balls.map((_, index) => (current: BreakerState) => moveBall(current, index));
  return applyRules(rules, state);
}

function moveBall(start: BreakerState, index: number): BreakerStep {
  const moving = itemAt(start.balls, index);
  if (moving.perch !== null) return quietly(start);
  const initial: BallMotion = {
    ball: { ...moving, idle: moving.idle + 1 },
    state: start,
    events: [],
  };
  const { ball, state, events } = substeps(moving).reduce(moveOneUnit, initial);
  return { state: { ...state, balls: state.balls.with(index, ball) }, events };
}

/** The axis of each one-unit move in a tick, interleaved as in Bresenham's line algorithm. */
function substeps({ dx, dy }: Ball): Axis[] {
  const xSteps = Math.abs(dx);
  const total = xSteps + Math.abs(dy);
  const xStepsAfter = (moves: number): number => Math.floor((moves * xSteps) / total);
  return range(total).map((move) => (xStepsAfter(move + 1) > xStepsAfter(move) ? 'x' : 'y'));
}

function moveOneUnit(motion: BallMotion, axis: Axis): BallMotion {
  const { ball } = motion;
  if (ball.perch !== null) return motion;
  const ahead =
    axis === 'x'
      ? { ...ball, x: ball.x + Math.sign(ball.dx) }
      : { ...ball, y: ball.y + Math.sign(ball.dy) };
  const bounce = collisionAt(ahead, motion, axis);
  if (!bounce) return { ...motion, ball: ahead };
  return nudgeIfLooping({ ...bounce, events: [...motion.events, ...bounce.events] });
}

/** The result of the bounce if the ball would hit something at `ahead`, or null if it would not. */
function collisionAt(ahead: Ball, { ball, state }: BallMotion, axis: Axis): BallMotion | null {
  const box = ballBox(ahead);
  if (isInWall(ahead)) {
    return {
      ball: reflected(ball, axis),
      state,
      events: [{ name: 'wallHit', at: positionOf(ball) }],
    };
  }
  if (overlaps(box, paddleBox(state.paddle))) return hitPaddle(ball, state, axis);

  const cell = mostOverlappedBrick(state.bricks, box);
  if (!cell) return null;
  const hit = hitBrick(state, cell);
  const idle = hit.events.some(({ name }) => name === 'brickBroken') ? 0 : ball.idle;
  return { ...hit, ball: { ...reflected(ball, axis), idle } };
}

function hitPaddle(ball: Ball, state: BreakerState, axis: Axis): BallMotion {
  const { paddle } = state;
  const at = positionOf(ball);
  const isCaught = isAbovePaddleMidline(ball);
  if (!isCaught || paddle.glue === 0) {
    const bounced = isCaught ? bounceOffPaddle(ball, paddle) : reflected(ball, axis);
    return { ball: bounced, state, events: [{ name: 'paddleHit', at }] };
  }
  return {
    ball: { ...bounceOffPaddle(ball, paddle), perch: ball.x - paddle.x },
    state: { ...state, paddle: { ...paddle, glue: paddle.glue - 1 } },
    events: [{ name: 'ballStuck', at }],
  };
}

function isInWall({ x, y }: Ball): boolean {
  return x < BALL_RADIUS || x > ARENA.width - BALL_RADIUS || y < BALL_RADIUS;
}

function reflected(ball: Ball, axis: Axis): Ball {
  return axis === 'x' ? { ...ball, dx: -ball.dx } : { ...ball, dy: -ball.dy };
}

/** Breaks a loop by changing `dx` by 1. It never picks 0: a vertical path is the commonest loop. */
function nudgeIfLooping(motion: BallMotion): BallMotion {
  const { ball, state } = motion;
  if (ball.idle < LOOP_SUSPECTED_TICKS) return motion;
  const choices = [ball.dx - 1, ball.dx + 1].filter((dx) => dx !== 0 && Math.abs(dx) <= MAX_DX);
  const [dx, random] = drawFrom(state.random, choices);
  return { ...motion, ball: { ...ball, dx, idle: 0 }, state: { ...state, random } };
}
