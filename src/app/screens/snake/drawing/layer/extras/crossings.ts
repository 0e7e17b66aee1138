/** Paints the cells in which bodies cross again, from the bottom up, so that one lies over another. */
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { uprightAngle } from '../../../../snake-art/painters/figure';
import { paintBody } from '../../../../snake-art/painters/paint-body';
import { headPlaceOf } from '../figure-of';
import type { DressedSnake, Scene } from '../layer-extras';
import type { Crawl } from '../story';
import { stretchOf } from './stretch';

/** A stretch reaches this far each way, so that neither its ends nor their shadows are in the cell. */
const REACH = 1.6;
/** In a larger tangle only the crossings nearest to the heads are worth the time. */
const MOST_CROSSINGS = 80;

interface Strand {
  readonly at: Point;
  readonly snake: number;
  readonly index: number;
}

/** The strands of each cell that has several, the lowest first. Threads need no order. */
export function crossingsOf(crawls: readonly Crawl[]): Strand[][] {
  const cells = new Map<string, Strand[]>();
  crawls.forEach(({ trail, snake: { breaks } }, snake) => {
    trail.forEach((at, index) => {
      if (!breaks || at.isGap) return;
      const key = `${at.x},${at.y}`;
      cells.set(key, [...(cells.get(key) ?? []), { at, snake, index }]);
    });
  });
  return [...cells.values()]
    .filter((strands) => strands.length > 1)
    .map((strands) => strands.sort((a, b) => b.index - a.index))
    .sort((a, b) => itemAt(a, -1).index - itemAt(b, -1).index)
    .slice(0, MOST_CROSSINGS);
}

export function paintCrossings(scene: Scene, snakes: readonly DressedSnake[]): void {
  const { pen, story, look, now } = scene;
  for (const strands of crossingsOf(story.crawls)) {
    const { x, y } = itemAt(strands, 0).at;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, 1, 1);
    pen.clip();
    for (const { snake, index } of strands) {
      const along = index - headPlaceOf(story, itemAt(story.crawls, snake), now);
      const stretch = stretchOf(itemAt(snakes, snake), [along - REACH, along + REACH]);
      paintBody(pen, stretch, stretch.coat, uprightAngle(look.isTurned));
    }
    pen.restore();
  }
}
