/** Shows a player where a revived snake lies, which way it will go, and how soon. */
import { range } from '@engine/lists';
import { headingOf } from '@games/snake/core/snake';
import type { SnakeSight } from '@games/snake/core/state';
import { WAKING_MS } from '@games/snake/mechanics/lives/waking';
import { ahead, angleOf, uprightAngle } from '../../../../snake-art/painters/figure';
import {
  FULL_TURN,
  oval,
  pathOf,
  posed,
  strokePath,
  type Pen,
} from '../../../../snake-art/painters/pen';
import { progressOf } from '../figure-of';
import type { Scene } from '../layer-extras';
import { middleOf } from '../spine';

const RADIUS = 1.15;
/** Rings close in on the snake from so far away, one in each such time. */
const RIPPLE = { reach: 3, ms: 660 };
const CHEVRON = 'M-10-24 14 0-10 24';

/** White in a dark edge, which shows on any ground. */
function strokeBoldly(pen: Pen, path: Path2D, width: number): void {
  strokePath(pen, path, '#14202b', 1.8 * width);
  strokePath(pen, path, '#ffffff', width);
}

export function paintBeacon({ pen, story, look, now }: Scene, snake: SnakeSight): void {
  if (snake.wakingMs === undefined) return;
  const waited = snake.wakingMs - (1 - progressOf(story, now)) * story.stepMs;
  const head = { ...middleOf(snake.head), angle: angleOf(headingOf(snake)) };
  const top = uprightAngle(look.isTurned) - FULL_TURN / 4;
  const timeLeft = new Path2D();
  const spent = Math.min(1, Math.max(0, waited / WAKING_MS));
  timeLeft.arc(head.x, head.y, RADIUS, top + spent * FULL_TURN, top + FULL_TURN);
  strokeBoldly(pen, timeLeft, 0.15);
  for (const step of range(2)) {
    posed(pen, ahead(head, 2 + 0.7 * step), 1, () => strokeBoldly(pen, pathOf(CHEVRON), 13));
  }
  if (!look.isSmooth) return;
  const closed = (Math.max(0, waited) % RIPPLE.ms) / RIPPLE.ms;
  pen.globalAlpha = 0.8 * Math.sin(closed * Math.PI);
  strokeBoldly(pen, oval(head.x, head.y, RADIUS + RIPPLE.reach * (1 - closed)), 0.08);
  pen.globalAlpha = 1;
}
