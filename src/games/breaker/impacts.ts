/** What follows when a ball hits a brick: damage, points, perhaps a gift, and an impact to draw. */
import type { Point } from '@engine/geometry';
import { withCell } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { afterHit, Brick, brickAt, brickCentre, pointsOf } from './bricks';
import { maybeDropGift } from './gifts';
import type { BreakerState, BreakerStep } from './model';

/** How long an impact stays in the view. */
export const IMPACT_TICKS = 45;

export function hitBrick(state: BreakerState, cell: Point): BreakerStep {
  const brick = brickAt(state.bricks, cell);
  const remains = afterHit(brick);
  const at = brickCentre(cell);
  const hit = {
    ...state,
    bricks: withCell(state.bricks, cell, remains),
    impacts: [...state.impacts, { cell, brick, age: 0 }],
  };
  if (remains !== Brick.None) return { state: hit, events: [{ name: 'brickHit', at }] };

  const points = pointsOf(brick);
  const dropped = maybeDropGift({ ...hit, score: state.score + points }, at);
  return { ...dropped, events: [{ name: 'brickBroken', at, points }, ...dropped.events] };
}

export function ageImpacts(state: BreakerState): BreakerStep {
  const impacts = state.impacts.map((impact) => ({ ...impact, age: impact.age + 1 }));
  return quietly({ ...state, impacts: impacts.filter(({ age }) => age < IMPACT_TICKS) });
}
