/** Flies the balls one unit at a time, so that they pass through nothing and stick in nothing. */
import { overlaps } from '@engine/box';
import { itemAt, range } from '@engine/lists';
import { applyRules, quietly } from '@engine/pipeline';
import { drawFrom } from '@engine/random';
import { BALL_RADIUS, ballBox, MAX_DX, placeOf } from './ball';
import { brickUnder } from './bricks';
import { hitBrick } from './impacts';
import { ARENA, type Ball, type BreakerEvent, type BreakerState, type BreakerStep } from './model';
import { isWithinReach, paddleBox, returned } from './paddle';

/** A ball that breaks nothing for this long may be in an orbit. */
const IDLE_LIMIT = 1000;

type Axis = 'x' | 'y';

/** One ball on its way, and the world around it. */
interface Flight {
  readonly ball: Ball;
  readonly state: BreakerState;
  readonly events: readonly BreakerEvent[];
}

export function flyBalls(state: BreakerState): BreakerStep {
  const rules = state.balls.map((_, index) => (current: BreakerState) => flyBall(current, index));
  return applyRules(rules, state);
}

function flyBall(start: BreakerState, index: number): BreakerStep {
  const flying = itemAt(start.balls, index);
  if (flying.perch !== null) return quietly(start);
  const takeOff: Flight = { ball: { ...flying, idle: flying.idle + 1 }, state: start, events: [] };
  const { ball, state, events } = unitMoves(flying).reduce(moveOneUnit, takeOff);
  return { state: { ...state, balls: state.balls.with(index, ball) }, events };
}

/** A tick's travel as moves of one unit, mixed evenly so that they follow a straight line. */
function unitMoves({ dx, dy }: Ball): Axis[] {
  const across = Math.abs(dx);
  const total = across + Math.abs(dy);
  const acrossBy = (moves: number): number => Math.floor((moves * across) / total);
  return range(total).map((move) => (acrossBy(move + 1) > acrossBy(move) ? 'x' : 'y'));
}

function moveOneUnit(flight: Flight, axis: Axis): Flight {
  const { ball } = flight;
  if (ball.perch !== null) return flight;
  const ahead =
    axis === 'x'
      ? { ...ball, x: ball.x + Math.sign(ball.dx) }
      : { ...ball, y: ball.y + Math.sign(ball.dy) };
  const bounce = bounceBefore(ahead, flight, axis);
  if (!bounce) return { ...flight, ball: ahead };
  return nudgedIfIdle({ ...bounce, events: [...flight.events, ...bounce.events] });
}

/** The bounce that keeps a ball from a place, or null if the place is free. */
function bounceBefore(ahead: Ball, { ball, state }: Flight, axis: Axis): Flight | null {
  const box = ballBox(ahead);
  if (isInWall(ahead)) {
    return { ball: reflected(ball, axis), state, events: [{ name: 'wallHit', at: placeOf(ball) }] };
  }
  if (overlaps(box, paddleBox(state.paddle))) return offPaddle(ball, state, axis);

  const cell = brickUnder(state.bricks, box);
  if (!cell) return null;
  const hit = hitBrick(state, cell);
  const idle = hit.events.some(({ name }) => name === 'brickBroken') ? 0 : ball.idle;
  return { ...hit, ball: { ...reflected(ball, axis), idle } };
}

function offPaddle(ball: Ball, state: BreakerState, axis: Axis): Flight {
  const { paddle } = state;
  const at = placeOf(ball);
  const isCaught = isWithinReach(ball);
  if (!isCaught || paddle.glue === 0) {
    const bounced = isCaught ? returned(ball, paddle) : reflected(ball, axis);
    return { ball: bounced, state, events: [{ name: 'paddleHit', at }] };
  }
  return {
    ball: { ...returned(ball, paddle), perch: ball.x - paddle.x },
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

/** The nudge never leaves a ball going straight up and down, which is the commonest orbit. */
function nudgedIfIdle(flight: Flight): Flight {
  const { ball, state } = flight;
  if (ball.idle < IDLE_LIMIT) return flight;
  const choices = [ball.dx - 1, ball.dx + 1].filter((dx) => dx !== 0 && Math.abs(dx) <= MAX_DX);
  const [dx, random] = drawFrom(state.random, choices);
  return { ...flight, ball: { ...ball, dx, idle: 0 }, state: { ...state, random } };
}
