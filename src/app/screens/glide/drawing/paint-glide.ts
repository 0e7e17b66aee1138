/** Paints a moment of Glide: the food, the snakes, and the crumbs and rising points of a meal. */
import type { Brush } from '@app/stage/canvas/brush';
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { APPLE_POINTS, APPLE_SIZE, BITE_TICKS } from '@games/glide/apples';
import { headOf } from '@games/glide/body';
import type { Bite, SnakeView } from '@games/glide/model';
import { shareOf, springOut } from '../../snake-art/painters/easing';
import { uprightAngle } from '../../snake-art/painters/figure';
import { CRUMBS_MS, paintCrumbs } from '../../snake-art/painters/paint-crumbs';
import { paintSnakes } from '../../snake-art/painters/paint-snakes';
import { paintSprite, posed } from '../../snake-art/painters/pen';
import type { Coat } from '../../snake-art/wardrobe/coat';
import { coatsOf, spriteOf, type Outfit } from '../../snake-art/wardrobe/outfit';
import type { Sprite } from '../../snake-art/wardrobe/sprite';
import { playerName } from '../../steering-words';
import { CELL, figureOf, inCells, TICK_MS } from './figure-of';
import type { GlideMoment } from './moments';

export interface GlideLook {
  readonly coats: readonly Coat[];
  readonly food: Sprite;
}

export function glideLookOf({ skin, food, theme }: Outfit, players: number): GlideLook {
  return { coats: coatsOf(skin(), theme(), players), food: spriteOf(food(), theme()) };
}

const PULSE_TICKS = 90;
const POP_TICKS = 18;
const POINTS_RISE = 26;
const NAME_RISE = 28;
/** With its leaf and the space round it, which is more than can be bitten. */
const FOOD_SIZE = 18;

export function paintGlide(brush: Brush, moment: GlideMoment, look: GlideLook): void {
  const { view, phase } = moment;
  if (view.apple) paintFood(brush, view.apple, moment, look.food);
  brush.at({ x: 0, y: 0 }, () => paintInCells(brush, moment, look));
  if (phase === 'ready' && view.snakes.length > 1)
    view.snakes.forEach((snake, player) => paintName(brush, snake, player));
  if (phase !== 'over') for (const bite of view.bites) paintPoints(brush, bite);
}

function paintInCells(brush: Brush, moment: GlideMoment, { coats, food }: GlideLook): void {
  const { context, isStill, isTurned } = brush;
  const snakes = moment.view.snakes.map((_, player) => ({
    ...figureOf(moment, player, isStill),
    coat: itemAt(coats, player),
  }));
  context.scale(CELL, CELL);
  paintSnakes(context, snakes, uprightAngle(isTurned));
  if (isStill || moment.phase !== 'running') return;
  for (const { at, age } of moment.view.bites)
    paintCrumbs(context, inCells(at), food.colour, (age * TICK_MS) / CRUMBS_MS);
}

/** Its halo makes so small a thing easy to find. */
function paintFood(brush: Brush, at: Point, moment: GlideMoment, food: Sprite): void {
  const { view, tick, phase } = moment;
  const isLively = !brush.isStill && phase === 'running';
  const pulse = isLively ? Math.sin((2 * Math.PI * tick) / PULSE_TICKS) : 0;
  const age = isLively ? Math.min(...view.bites.map((bite) => bite.age)) : POP_TICKS;
  const pose = { ...at, angle: uprightAngle(brush.isTurned) };
  brush.glow(at, 18 + 3 * pulse, food.colour);
  posed(brush.context, pose, FOOD_SIZE * springOut(shareOf(age, 0, POP_TICKS)), () =>
    paintSprite(brush.context, food),
  );
}

function paintName(brush: Brush, snake: SnakeView, player: number): void {
  const style = { size: 17, colour: brush.colour('board-ink'), halo: brush.colour('board-ground') };
  brush.upright(headOf(snake), () =>
    brush.text(playerName(player), { x: 0, y: -NAME_RISE }, style),
  );
}

function paintPoints(brush: Brush, { at, age }: Bite): void {
  const progress = age / BITE_TICKS;
  const place = { x: 0, y: -APPLE_SIZE - (brush.isStill ? 0 : POINTS_RISE * progress) };
  const style = {
    size: 18,
    colour: brush.colour('board-bonus'),
    halo: brush.colour('board-ground'),
  };
  brush.upright(at, () =>
    brush.faded(1 - progress * progress, () => brush.text(`+${APPLE_POINTS}`, place, style)),
  );
}
