/** Flying food, which glides from cell to cell. As a cell's background it would repaint two rows a move. */
import type { Point } from '@engine/geometry';
import { occupantAt } from '@games/snake/core/board';
import type { Food } from '@games/snake/core/state';
import { flightIn } from '@games/snake/mechanics/flying';
import { lerp, shareOf } from '../../../../snake-art/painters/easing';
import { uprightAngle } from '../../../../snake-art/painters/figure';
import { fillPath, oval, paintSprite, posed, strokePath } from '../../../../snake-art/painters/pen';
import type { Pen } from '../../../../snake-art/painters/pen';
import type { Scene } from '../layer-extras';
import { middleOf } from '../spine';
import type { Story } from '../story';

declare module '../story' {
  interface Story {
    /** The foods as they were one tick before, if that tick was seen. */
    readonly earlierFoods?: readonly Food[];
  }
}

/** The food's size beside its wings. */
const SHRUNK = 0.74;
/** The dots of the wake: how far behind the middle each lies, in cells, and its size. */
const WAKE = [
  { distance: 0.41, size: 1 },
  { distance: 0.56, size: 0.75 },
  { distance: 0.68, size: 0.5 },
];

export function withEarlierFoods(before: Story | null, story: Story): Story {
  const isNext = before && story.picture.tick === before.picture.tick + 1;
  return isNext ? { ...story, earlierFoods: before.picture.view.foods } : story;
}

/** Where the food at an index is seen. One that is new, or has crossed an edge, is in its cell at once. */
export function placeOfFlyer(story: Story, { at }: Food, index: number, now: number): Point {
  const from = story.earlierFoods?.[index]?.at;
  const hasGlided = from && Math.abs(from.x - at.x) === 1 && Math.abs(from.y - at.y) === 1;
  if (!hasGlided || story.stepMs === 0) return middleOf(at);
  const share = shareOf(now, story.steppedAt, story.steppedAt + story.stepMs);
  return middleOf({ x: lerp(from.x, at.x, share), y: lerp(from.y, at.y, share) });
}

function paintWake(pen: Pen, { x, y }: Point, value: number): void {
  const [across, along] = flightIn(value) ?? [];
  const [dx, dy] = [across === 'right' ? -1 : 1, along === 'down' ? -1 : 1];
  const dot = oval(0, 0, 7);
  for (const { distance, size } of WAKE) {
    posed(pen, { x: x + dx * distance, y: y + dy * distance, angle: 0 }, size, () => {
      fillPath(pen, dot, '#ff7a1a');
      strokePath(pen, dot, '#27405e', 3);
    });
  }
}

export function paintFlyers({ pen, story, look, now }: Scene): void {
  const { food: picture, wings } = look.sprites;
  if (!picture || !wings) return;
  const { board, foods } = story.picture.view;
  foods.forEach((food, index) => {
    const value = occupantAt(board, food.at) ?? 0;
    if (!look.takenOver?.includes(value)) return;
    const pose = { ...placeOfFlyer(story, food, index, now), angle: uprightAngle(look.isTurned) };
    posed(pen, pose, 1, () => paintSprite(pen, wings));
    posed(pen, pose, SHRUNK, () => paintSprite(pen, picture));
    paintWake(pen, pose, value);
  });
}
