/** Escape in a shared picture. */
import type { Brush } from '@app/stage/canvas/brush';
import { Cell, kindOf, type CellKind } from '@games/escape/cell';
import { BOARD_SIZE } from '@games/escape/levels';
import type { EscapeTypes } from '@games/escape/types';
import {
  blankCanvas,
  eachCell,
  eachSquare,
  imageOf,
  paintChequers,
  paintSquare,
} from '../portraits/painting';
import type { PortraitPainter } from '../portraits/portrait';
import { mix } from '../snake-art/wardrobe/colour';
import { SPRITE_BOX, SPRITES } from './sprites';

type SpriteName = keyof typeof SPRITES;
type Figures = Partial<Record<CellKind, CanvasImageSource>>;

/** No less than a cell has in the largest picture. */
const FIGURE_PX = 96;
const FALLEN_TILT = -0.44;
const MIDDLE = { x: 0, y: 0 };

const load = (name: SpriteName): Promise<HTMLImageElement> =>
  imageOf(SPRITE_BOX, SPRITE_BOX, SPRITES[name]);

async function figureOf(
  silhouette: SpriteName,
  details: SpriteName,
  colour: string,
): Promise<CanvasImageSource> {
  const pen = blankCanvas({ width: FIGURE_PX, height: FIGURE_PX });
  pen.drawImage(await load(silhouette), 0, 0, FIGURE_PX, FIGURE_PX);
  pen.globalCompositeOperation = 'source-in';
  pen.fillStyle = colour;
  pen.fillRect(0, 0, FIGURE_PX, FIGURE_PX);
  pen.globalCompositeOperation = 'source-over';
  pen.drawImage(await load(details), 0, 0, FIGURE_PX, FIGURE_PX);
  return pen.canvas;
}

function paintCell(brush: Brush, kind: CellKind, figures: Figures): void {
  if (kind === Cell.Near) brush.disc(MIDDLE, 0.09, brush.colour('player-0'));
  if (kind === Cell.Hero) brush.glow(MIDDLE, 0.55, brush.colour('player-0'));
  if (kind === Cell.Fallen) {
    brush.faded(0.55, () => paintSquare(brush, 1, 0, brush.colour('board-food')));
    brush.context.rotate(FALLEN_TILT);
  }
  const figure = figures[kind];
  if (figure) brush.context.drawImage(figure, -0.47, -0.49, 0.94, 0.94);
}

export const escapePortrait: PortraitPainter<EscapeTypes> = async ({ world }) => {
  const { board, players } = world.palette;
  const plate = await load('plate');
  const figures: Figures = {
    [Cell.Hero]: await figureOf('hero', 'hero-details', players[0]),
    [Cell.Fallen]: await figureOf('hero', 'fallen-details', players[0]),
    [Cell.Robot]: await figureOf('robot', 'robot-details', board.food),
    [Cell.Garbage]: await figureOf('garbage', 'garbage-details', mix(board.wall, '#ffffff', 0.25)),
  };
  return {
    size: BOARD_SIZE,
    paintGround(brush) {
      paintChequers(brush, BOARD_SIZE, 1);
      eachSquare(BOARD_SIZE, 1, ({ x, y }) => brush.context.drawImage(plate, x, y, 1, 1));
    },
    paint: (brush, { view }) =>
      eachCell(brush, view.board, (value) => paintCell(brush, kindOf(value), figures)),
  };
};
