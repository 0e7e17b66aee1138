/** Gifts (power-ups): how they drop and fall, and what each does when the paddle catches it. */
import { boxAround, overlaps, type Box } from '@engine/box';
import type { Point, Size } from '@engine/geometry';
import { quietly } from '@engine/pipeline';
import { drawBelow, drawFrom } from '@engine/random';
import { BALL_SPEED, positionOf } from './ball';
import { ARENA, GIFT_KINDS } from './model';
import type { Ball, BreakerState, BreakerStep, GiftKind } from './model';
import { PADDLE_WIDTH, paddleBox, withPaddle } from './paddle';

const GIFT_SIZE: Size = { width: 30, height: 16 };
const BRICKS_PER_GIFT = 6;
const FALL_SPEED = 2;
const MAX_BALLS = 32;
const STICKY_CATCHES = 3;
/** A clone mirrors its ball's `dx`. When that is 0 it gets this instead, so that the two part. */
const CLONE_DX = 2;

const EFFECTS: Readonly<Record<GiftKind, (state: BreakerState) => BreakerState>> = {
  E: (state) => withPaddle(state, { width: PADDLE_WIDTH.wide }),
  B: doubleBalls,
  S: (state) => withSpeed(state, BALL_SPEED.slow),
  F: (state) => withSpeed(state, BALL_SPEED.fast),
  G: (state) => withPaddle(state, { glue: STICKY_CATCHES }),
  C: cancelEffects,
};

export function giftBox(centre: Point): Box {
  return boxAround(centre, GIFT_SIZE);
}

export function maybeDropGift(state: BreakerState, at: Point): BreakerStep {
  if (!state.giftsOn) return quietly(state);
  const [roll, afterRoll] = drawBelow(state.random, BRICKS_PER_GIFT);
  if (roll > 0) return quietly({ ...state, random: afterRoll });
  const [kind, random] = drawFrom(afterRoll, GIFT_KINDS);
  return {
    state: { ...state, random, gifts: [...state.gifts, { ...at, kind }] },
    events: [{ name: 'giftDropped', at, kind }],
  };
}

export function moveGifts(state: BreakerState): BreakerStep {
  const gifts = state.gifts.map((gift) => ({ ...gift, y: gift.y + FALL_SPEED }));
  return quietly({ ...state, gifts: gifts.filter((gift) => giftBox(gift).top < ARENA.height) });
}

export function catchGifts(state: BreakerState): BreakerStep {
  const caught = state.gifts.filter((gift) => overlaps(giftBox(gift), paddleBox(state.paddle)));
  const gifts = state.gifts.filter((gift) => !caught.includes(gift));
  return {
    state: caught.reduce<BreakerState>((now, { kind }) => EFFECTS[kind](now), { ...state, gifts }),
    events: caught.map((gift) => ({ name: 'giftCaught', at: positionOf(gift), kind: gift.kind })),
  };
}

function doubleBalls(state: BreakerState): BreakerState {
  const clone = (ball: Ball): Ball => ({ ...ball, dx: -ball.dx || CLONE_DX, perch: null });
  return { ...state, balls: [...state.balls, ...state.balls.map(clone)].slice(0, MAX_BALLS) };
}

function withSpeed(state: BreakerState, speed: number): BreakerState {
  const balls = state.balls.map((ball) => ({ ...ball, dy: Math.sign(ball.dy) * speed }));
  return { ...state, balls };
}

/** Ends every effect. Only the safest ball stays: a rising one first, then the highest. */
function cancelEffects(state: BreakerState): BreakerState {
  const safestFirst = state.balls.toSorted((a, b) => a.dy - b.dy || a.y - b.y);
  const single = withSpeed({ ...state, balls: safestFirst.slice(0, 1) }, BALL_SPEED.normal);
  return withPaddle(single, { width: PADDLE_WIDTH.normal, glue: 0 });
}
