/** Paints the small burst of a meal. */
import type { Point } from '@engine/geometry';
import { range } from '@engine/lists';
import { ahead } from './figure';
import { fillPath, FULL_TURN, oval, type Pen } from './pen';

export const CRUMBS_MS = 450;
const CRUMBS = 10;
const SPARK = '#fff3b8';

/** `progress` runs from 0 to 1, and outside that there is nothing to see. */
export function paintCrumbs(pen: Pen, at: Point, colour: string, progress: number): void {
  if (progress <= 0 || progress >= 1) return;
  const flown = 1 - (1 - progress) ** 3;
  for (const crumb of range(CRUMBS)) {
    const isSpark = crumb % 2 === 1;
    // The place turns the burst, so that no two in a row look alike.
    const angle = at.x + at.y + (crumb * FULL_TURN) / CRUMBS;
    const reach = (isSpark ? 0.55 : 0.85) + 0.12 * (crumb % 3);
    const { x, y } = ahead({ ...at, angle }, 0.4 + reach * flown);
    const radius = (isSpark ? 0.09 : 0.15) * (1 - progress * progress);
    fillPath(pen, oval(x, y, radius), isSpark ? SPARK : colour);
  }
}
