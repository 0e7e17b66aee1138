/** Paints one moment of the layer: the snakes, and the meals that they are taking. */
import { cellAt, sizeOf } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { floorDirectionOf, floorKindOf } from '@games/snake/core/floor';
import { shareOf } from '../../../snake-art/painters/easing';
import { angleOf, uprightAngle } from '../../../snake-art/painters/figure';
import { CRUMBS_MS, paintCrumbs } from '../../../snake-art/painters/paint-crumbs';
import { paintBodies, paintHeads } from '../../../snake-art/painters/paint-snakes';
import { paintSprite, posed, type Pen } from '../../../snake-art/painters/pen';
import { edged, line, type Sprite } from '../../../snake-art/wardrobe/sprite';
import { figureOf } from './figure-of';
import type { Extras, Scene } from './layer-extras';
import type { LayerLook } from './messages';
import { middleOf } from './spine';
import type { Meal, Story } from './story';

const HOOP: Sprite = {
  colour: '#8ee8ff',
  shapes: [edged('M0-52a15 52 0 0 0 0 104a15 52 0 0 0 0-104'), line('M0-34V34', '#14122e', 13)],
};
/** The shares of a step at which the mouth closes on the food, and at which that has gone. */
const BITTEN_AT = 0.6;
const GONE_BY = 0.8;

/** A food leaves its cell as the step begins, so this keeps it in sight until the mouth is there. */
function paintMorsel(pen: Pen, meal: Meal, look: LayerLook, now: number): void {
  const { food, eatenAt, stepMs } = meal;
  const sprite = look.sprites[food.kind];
  const size = 1 - shareOf(now, eatenAt, eatenAt + stepMs) / GONE_BY;
  if (!sprite || food.pair || size <= 0) return;
  const pose = { ...middleOf(food.at), angle: uprightAngle(look.isTurned) };
  posed(pen, pose, size, () => paintSprite(pen, sprite));
}

function paintBurst(pen: Pen, { food, eatenAt, stepMs }: Meal, look: LayerLook, now: number): void {
  const progress = (now - eatenAt - BITTEN_AT * stepMs) / CRUMBS_MS;
  const { colour } = (!food.pair && look.sprites[food.kind]) || HOOP;
  paintCrumbs(pen, middleOf(food.at), colour, progress);
}

function paintFloors(pen: Pen, { crawls, picture }: Story, { floors }: LayerLook): void {
  for (const { snake, trail } of crawls)
    for (const link of trail.slice(0, snake.length)) {
      const value = cellAt(picture.view.board, link) ?? 0;
      const sprite = floors[floorKindOf(value)];
      if (!sprite) continue;
      const pose = { ...middleOf(link), angle: angleOf(floorDirectionOf(value)) };
      posed(pen, pose, 1, () => paintSprite(pen, sprite));
    }
}

/** Paints on a cleared canvas, which the board fills. */
export function paintLayer(scene: Scene, extras?: Extras): void {
  const { pen, story, look, now } = scene;
  const { width, height } = sizeOf(story.picture.view.board);
  const upright = uprightAngle(look.isTurned);
  const snakes = story.crawls.map((crawl, index) => {
    const coat = itemAt(look.coats, crawl.snake.owner % look.coats.length);
    const snake = { ...figureOf(story, crawl, now), coat };
    return extras?.reshape(scene, snake, index) ?? snake;
  });
  pen.save();
  pen.scale(pen.canvas.width / width, pen.canvas.height / height);
  extras?.paintUnderBodies(scene);
  paintBodies(pen, snakes, upright);
  extras?.paintOverBodies(scene, snakes);
  paintFloors(pen, story, look);
  for (const hoop of snakes.flatMap(({ hoops }) => hoops))
    posed(pen, hoop, 1, () => paintSprite(pen, HOOP));
  for (const meal of story.meals) paintBurst(pen, meal, look, now);
  paintHeads(pen, snakes, upright);
  for (const meal of story.meals) paintMorsel(pen, meal, look, now);
  pen.restore();
}
