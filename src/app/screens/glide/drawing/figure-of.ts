/** Poses one of Glide's snakes for the painters that it shares with the grid's. */
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { BITE_TICKS } from '@games/glide/apples';
import { SNAKE_WIDTH, TICKS_PER_SECOND } from '@games/glide/model';
import { lerpAngle } from '../../snake-art/painters/easing';
import { CLOCK_GAP_MS, faceFor } from '../../snake-art/painters/expression';
import { ahead, angleOf, BODY_WIDTH, type Figure } from '../../snake-art/painters/figure';
import { LUMP } from '../../snake-art/painters/ribbon';
import type { GlideMoment } from './moments';
import { stationsAlong } from './spine';

/** The painters measure in cells. This is the cell, in Glide's units, that makes a body its width. */
export const CELL = SNAKE_WIDTH / BODY_WIDTH;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** So thin a snake needs a large head for its face to be seen. */
const HEAD_SIZE = 1.2;
/** The head is longer than the square that collides, so it sits this far back. */
const SET_BACK = 0.2;
/** The head leans toward the way that the neck lies at this station, which makes it swing round. */
const NECK_STATION = 2;

export function inCells({ x, y }: Point): Point {
  return { x: x / CELL, y: y / CELL };
}

export function figureOf(moment: GlideMoment, player: number, isStill: boolean): Figure {
  const { view, tick, phase, overMs } = moment;
  const { spine, direction, crash } = itemAt(view.snakes, player);
  const line = spine.map(inCells);
  const stations = stationsAlong(line);
  const { along: length } = itemAt(stations, -1);
  const angle = lerpAngle(
    angleOf(direction),
    itemAt(stations, NECK_STATION).angle,
    crash ? 0 : 0.5,
  );
  const head = ahead({ ...itemAt(line, 0), angle, size: HEAD_SIZE }, -SET_BACK);
  const bites = isStill || phase === 'over' ? [] : view.bites;
  const lumps = bites
    .filter((bite) => bite.player === player)
    .map(({ age }) => (age / BITE_TICKS) ** 1.5 * Math.min(length + LUMP.reach, LUMP.goneBy));
  const face = faceFor({
    head,
    foods: view.apple ? [inCells(view.apple)] : [],
    clockMs: phase === 'running' && !isStill ? tick * TICK_MS + player * CLOCK_GAP_MS : null,
    sinceHitMs: crash && !isStill ? overMs : undefined,
    hasCrashed: !!crash,
    isWaiting: phase === 'ready',
  });
  return { runs: [stations], length, lumps, heads: [head], face };
}
