/** Paints the paddle with its zones, and the balls. */
import { light, shade, type Brush } from '@app/stage/canvas/brush';
import type { Box } from '@engine/box';
import type { Point } from '@engine/geometry';
import { range } from '@engine/lists';
import { BALL_RADIUS } from '@games/breaker/ball';
import type { Ball, Paddle } from '@games/breaker/model';
import { END_ZONE, INNER_ZONE, paddleBox } from '@games/breaker/paddle';

const CORNER = 5;
const TRAIL_TICKS = 9;
const GLOW_RADIUS = 3 * BALL_RADIUS;
const GLUE_DROP_GAP = 12;

export function paintPaddle(brush: Brush, paddle: Paddle): void {
  const box = paddleBox(paddle);
  const inset = (by: number): Box => ({ ...box, left: box.left + by, right: box.right - by });
  const colour = brush.colour('player-0');
  brush.at({ x: 2, y: 3 }, () => brush.box(box, CORNER, shade(0.22)));
  brush.box(box, CORNER, brush.colour('board-food'));
  brush.box(inset(END_ZONE.width - 1), 0, shade(0.55));
  brush.box(inset(END_ZONE.width), 0, colour);
  brush.box(inset(END_ZONE.width + INNER_ZONE.width), 0, light(0.6));
  brush.gloss(box, CORNER);
  if (paddle.glue > 0) paintGlue(brush, paddle, box);
}

/** A coat of glue, with one drop for each catch that will stick. */
function paintGlue(brush: Brush, { x, glue }: Paddle, { left, right, top }: Box): void {
  const colour = brush.colour('board-bonus');
  brush.line(
    [
      { x: left + 3, y: top + 0.5 },
      { x: right - 3, y: top + 0.5 },
    ],
    { width: 3, colour },
  );
  for (const drop of range(glue)) {
    const dropX = x + (drop - (glue - 1) / 2) * GLUE_DROP_GAP;
    brush.line(
      [
        { x: dropX, y: top + 2 },
        { x: dropX, y: top + 5.5 },
      ],
      { width: 4.5, colour },
    );
  }
}

export function paintBall(brush: Brush, { x, y }: Point, radius = BALL_RADIUS): void {
  brush.disc({ x, y }, radius, brush.colour('board-ink'));
  const [litX, litY] = [x - radius * 0.35, y - radius * 0.35];
  const sheen = brush.context.createRadialGradient(litX, litY, 0, litX, litY, radius * 1.5);
  sheen.addColorStop(0.1, light(0.9));
  sheen.addColorStop(0.45, light(0));
  sheen.addColorStop(0.5, shade(0));
  sheen.addColorStop(1, shade(0.4));
  brush.disc({ x, y }, radius, sheen);
}

/** A glow around a ball in flight, and a comet's tail behind it. */
export function paintTrail(brush: Brush, ball: Ball): void {
  const { x, y, dx, dy, perch } = ball;
  if (perch !== null || brush.isStill) return;
  const colour = brush.colour('board-bonus');
  const across = BALL_RADIUS / Math.hypot(dx, dy);
  const sides = [-across, across].map((by) => ({ x: x - dy * by, y: y + dx * by }));
  brush.glow(ball, GLOW_RADIUS, colour);
  brush.faded(0.2, () => {
    for (const length of [1, 0.7, 0.45]) {
      const tip = { x: x - dx * TRAIL_TICKS * length, y: y - dy * TRAIL_TICKS * length };
      brush.polygon([...sides, tip], colour);
    }
  });
}
