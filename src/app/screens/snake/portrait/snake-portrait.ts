/** Snake in a shared picture, with any mechanics: the cells, the layer and the overlays in one. */
import type { Brush } from '@app/stage/canvas/brush';
import type { Size } from '@engine/geometry';
import type { SnakeTypes } from '@games/snake/core/state';
import { blankCanvas, eachCell, groundPainter } from '../../portraits/painting';
import type { Portrait, PortraitPainter, Sitting } from '../../portraits/portrait';
import type { Pen } from '../../snake-art/painters/pen';
import { COIN_SPRITES } from '../coin-sprites';
import { ALL_EXTRAS } from '../drawing/layer/extras/all-extras';
import type { Extras } from '../drawing/layer/layer-extras';
import { paintLayer } from '../drawing/layer/paint-layer';
import { continued } from '../drawing/layer/story';
import { artOf } from '../drawing/snake-board';
import { snakeSkin } from '../drawing/snake-skin';
import { mechanicsOf } from '../mechanics/in-play';
import type { FoodDesigns } from '../mechanics/mechanic-ui';
import { paintCell } from './paint-cell';
import { paintBlasts, paintDarkness, paintPonds, paintWarnings } from './paint-overlays';

/** No cells draw the middle of a body here, so the layer paints all of it. */
const WHOLE_SNAKES: Extras = {
  ...ALL_EXTRAS,
  reshape: (...snake) => ({ ...ALL_EXTRAS.reshape(...snake), underlaid: undefined }),
};

/** Gives a function that paints on a clear sheet and lays it over the board, for painters that erase. */
function sheetOver({
  width,
  height,
}: Size): (brush: Brush, paint: (sheet: Pen, unit: number) => void) => void {
  let sheet: Pen | undefined;
  return ({ context }, paint) => {
    const unit = context.getTransform().a;
    sheet ??= blankCanvas({ width: width * unit, height: height * unit });
    sheet.clearRect(0, 0, sheet.canvas.width, sheet.canvas.height);
    paint(sheet, unit);
    context.drawImage(sheet.canvas, 0, 0, width, height);
  };
}

async function portraitWith(
  { screen, world, outfit }: Sitting<SnakeTypes>,
  modeFoods: FoodDesigns | null,
): Promise<Portrait<SnakeTypes>> {
  const [{ settings }, mechanics] = [screen, mechanicsOf(screen)];
  const look = {
    ...artOf(outfit, settings, mechanics, modeFoods),
    isTurned: false,
    isSmooth: false,
  };
  const [skin, overlay] = [snakeSkin(mechanics), sheetOver(settings)];
  return {
    size: settings,
    paintGround: await groundPainter(world, settings, 1),
    paint(brush, moment) {
      const { view } = moment;
      const story = continued(null, moment, 0);
      paintPonds(brush, view);
      eachCell(brush, view.board, (value) => paintCell(brush, look.sprites, skin(value)));
      overlay(brush, (pen) => paintLayer({ pen, story, look, now: Infinity }, WHOLE_SNAKES));
      if (view.lights?.length) overlay(brush, (pen, unit) => paintDarkness(pen, view, unit));
      paintWarnings(brush, view);
      paintBlasts(brush, view, look);
    },
  };
}

export const snakePortrait: PortraitPainter<SnakeTypes> = (sitting) => portraitWith(sitting, null);

export const coinsPortrait: PortraitPainter<SnakeTypes> = (sitting) =>
  portraitWith(sitting, COIN_SPRITES);
