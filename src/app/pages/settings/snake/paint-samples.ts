/** Paints the pictures of the snake's settings: a skin, a food, and the preview of both. */
import { shareOf, springOut } from '@app/screens/snake-art/painters/easing';
import { faceFor } from '@app/screens/snake-art/painters/expression';
import type { Figure, Station } from '@app/screens/snake-art/painters/figure';
import { CRUMBS_MS, paintCrumbs } from '@app/screens/snake-art/painters/paint-crumbs';
import { paintSnakes } from '@app/screens/snake-art/painters/paint-snakes';
import { paintSprite, posed, type Pen, type Pose } from '@app/screens/snake-art/painters/pen';
import type { Coat } from '@app/screens/snake-art/wardrobe/coat';
import type { Sprite } from '@app/screens/snake-art/wardrobe/sprite';
import type { Size } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';

/** Sizes are in cells. */
export const SAMPLE_SIZE: Size = { width: 5, height: 2.4 };
export const PREVIEW_SIZE: Size = { width: 12, height: 3.5 };

const STATION_GAP = 0.125;
const SPEED = 4.5 / 1000;
const MEAL_EVERY = 7.5;
const MEALS = 3;
/** The preview ends as it began, with the next food just ahead. */
export const PREVIEW_MS = (MEALS * MEAL_EVERY) / SPEED;
const FIRST_MEAL_AT = 2;
const POP_MS = 320;

/** A wave that a snake crawls along, to the right. */
interface Wave {
  readonly middle: number;
  readonly height: number;
  readonly length: number;
}

const SAMPLE_WAVE: Wave = { middle: 1.17, height: 0.3, length: 3.6 };
const PREVIEW_WAVE: Wave = { middle: 1.72, height: 0.62, length: MEAL_EVERY / 1.5 };
const PREVIEW_HEAD_X = 8.6;

/** The wave at a place on the canvas, once the view has followed the snake so far. */
function poseOn({ middle, height, length }: Wave, x: number, travelled: number): Pose {
  const pace = (2 * Math.PI) / length;
  const phase = (x + travelled) * pace;
  return {
    x,
    y: middle + height * Math.sin(phase),
    angle: Math.atan(height * pace * Math.cos(phase)),
  };
}

function shapeOn(
  wave: Wave,
  headX: number,
  length: number,
  travelled: number,
): Omit<Figure, 'face' | 'lumps'> {
  let x = headX;
  const stations = range(length / STATION_GAP + 1).map((index): Station => {
    const pose = poseOn(wave, x, travelled);
    x -= STATION_GAP * Math.cos(pose.angle);
    return { ...pose, along: index * STATION_GAP };
  });
  return { runs: [stations], length, heads: [{ ...itemAt(stations, 0), size: 1 }] };
}

export function paintSkinSample(pen: Pen, coat: Coat): void {
  const shape = shapeOn(SAMPLE_WAVE, 4, 4, 0.3);
  const face = { gape: 0, blink: 0, tongue: 0, squash: 0 };
  paintSnakes(pen, [{ ...shape, lumps: [], face, coat }], 0);
}

/** The snake stays in the middle, and the food comes to it. At the end all is still. */
export function paintPreview(pen: Pen, coat: Coat, food: Sprite, ms: number): void {
  const travelled = Math.min(ms, PREVIEW_MS) * SPEED;
  const sinceMeal = (travelled + MEAL_EVERY - FIRST_MEAL_AT) % MEAL_EVERY;
  const hasEaten = travelled > FIRST_MEAL_AT;
  const foodAhead = (distance: number): Pose => ({
    ...poseOn(PREVIEW_WAVE, PREVIEW_HEAD_X + distance, travelled),
    angle: 0,
  });
  const next = foodAhead(MEAL_EVERY - sinceMeal);
  const shape = shapeOn(PREVIEW_WAVE, PREVIEW_HEAD_X, 9, travelled);
  const head = itemAt(shape.heads, 0);
  const face = faceFor({ head, foods: [next], clockMs: ms, hasCrashed: false });
  const shownMs = (PREVIEW_SIZE.width - 0.5 - next.x) / SPEED;
  posed(pen, next, 1.1 * springOut(shareOf(shownMs, 0, POP_MS / 2)), () => paintSprite(pen, food));
  const lumps = hasEaten && ms < PREVIEW_MS ? [2 * sinceMeal] : [];
  paintSnakes(pen, [{ ...shape, lumps, face, coat }], 0);
  if (hasEaten)
    paintCrumbs(pen, foodAhead(-sinceMeal / 2), food.colour, sinceMeal / SPEED / CRUMBS_MS);
}
