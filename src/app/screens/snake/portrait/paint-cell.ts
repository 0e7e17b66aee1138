/**
 * Paints what the style sheets draw in a cell of Snake, from the same words and sprites. A thing
 * whose sprite is named after its look or its cell, or on an empty cell its floor, needs nothing here.
 */
import { light, shade, type Brush } from '@app/stage/canvas/brush';
import type { CellLook } from '@app/stage/board/cell-painter';
import { DIRECTIONS } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { paintLabel, paintSquare } from '../../portraits/painting';
import { FULL_TURN, paintSprite, pathOf, posed } from '../../snake-art/painters/pen';
import type { LayerLook } from '../drawing/layer/messages';

interface Cell {
  readonly brush: Brush;
  readonly sprites: LayerLook['sprites'];
  readonly name: string;
  readonly words: readonly string[];
  readonly floor: string;
}

const MIDDLE = { x: 0, y: 0 };
const NIGHT = '#14122e';
const ARROW = 'M0-.42.4.04H.14V.4H-.14V.04H-.4Z';
const MORTAR = 'M-.5-.03h1v.06h-1zM-.5.45h1v.05h-1zM.12-.5h.06v.5H.12zM-.22 0h.06v.5h-.06z';
const TUNNEL_LETTERS = 'ABCDEFGHI';
const TUNNEL_COLOURS = [
  '#ff9f2e',
  '#35c4f0',
  '#ff7ac8',
  '#9be048',
  '#ffe14d',
  '#b48cff',
  '#ff6257',
  '#3fe0b5',
  '#e8e8f0',
];
/** The layer paints these. */
const ON_THE_LAYER = ['head', 'body', 'gap', 'patrol'];
const FOODS = ['food', 'bonus', 'key', 'power'];
const CRADLES = [
  { word: 'flips', sprite: 'swap', pin: 'flip-pin', corner: -0.38 },
  { word: 'pulled', sprite: 'horseshoe', pin: 'magnet-pin', corner: 0.38 },
];

function stamp({ brush: { context }, sprites }: Cell, name: string, size = 1, angle = 0): void {
  const sprite = sprites[name];
  if (sprite) posed(context, { ...MIDDLE, angle }, size, () => paintSprite(context, sprite));
}

/** What follows a prefix in the word that has it, such as "3" in `lock-3`. */
function valueOf({ words }: Cell, prefix: string): string | undefined {
  return words.find((word) => word.startsWith(prefix))?.slice(prefix.length);
}

function paintArrow({ brush, name, floor }: Cell): void {
  const quarters = DIRECTIONS.findIndex((way) => floor === `arrow-${way}`);
  if (quarters < 0) return;
  const { context } = brush;
  context.rotate((quarters * FULL_TURN) / 4);
  if (name !== 'empty') context.transform(0.6, 0, 0, 0.6, 0, -0.25);
  context.fillStyle = brush.colour('board-ink');
  context.fill(pathOf(ARROW));
}

function paintPortal({ brush }: Cell, pair: number, size: number): void {
  brush.disc(MIDDLE, 0.49 * size, `hsl(${pair * 108 + 90}deg 85% 60%)`);
  brush.disc(MIDDLE, 0.33 * size, NIGHT);
  paintLabel(brush, String(pair), 0.5 * size, 'white');
}

/** There is room round a food for one cradle. With any other mark, each is a pin on a corner. */
function marksOf(cell: Cell): { backings: string[]; pins: typeof CRADLES } {
  const { name, words } = cell;
  const worn = CRADLES.filter(({ word }) => words.includes(word));
  const wings = words.includes('winged') ? ['wings'] : [];
  const hasSign = name !== 'food' || words.includes('portal') || !!valueOf(cell, 'shell-');
  return hasSign || worn.length + wings.length > 1
    ? { backings: wings, pins: worn }
    : { backings: [...worn.map(({ sprite }) => sprite), ...wings], pins: [] };
}

function paintFood(cell: Cell): void {
  const { name, words } = cell;
  const [{ backings, pins }, pair] = [marksOf(cell), valueOf(cell, 'pair-')];
  const shells = words.filter((word) => word.startsWith('shell-'));
  const size = backings.length + shells.length > 0 ? 0.7 : 1;
  const isStartled = words.includes('startled');
  for (const backing of backings) stamp(cell, backing);
  if (pair) paintPortal(cell, Number(pair), size);
  else stamp(cell, valueOf(cell, 'power-') ?? name, size);
  if (!pair && (name === 'food' || name === 'bonus'))
    stamp(cell, isStartled ? 'startled' : 'bashful', size);
  if (isStartled) stamp(cell, 'sweat');
  for (const shell of shells) stamp(cell, shell);
  for (const { pin, corner } of pins)
    cell.brush.at({ x: corner, y: corner }, () => stamp(cell, pin, 0.45));
}

function paintTunnel(cell: Cell): void {
  const index = Number(valueOf(cell, 'tunnel-')) - 1;
  paintSquare(cell.brush, 1, 0.3, itemAt(TUNNEL_COLOURS, index % TUNNEL_COLOURS.length));
  stamp(cell, 'mouth');
  paintLabel(cell.brush, TUNNEL_LETTERS.charAt(index), 0.56, 'white');
}

function paintBrick({ brush }: Cell): void {
  paintSquare(brush, 1, 0, brush.colour('board-brick'));
  brush.context.fillStyle = 'rgb(30 10 0 / 55%)';
  brush.context.fill(pathOf(MORTAR));
}

function paintBlock({ brush }: Cell): void {
  const corner = (x: number, y: number): { x: number; y: number } => ({ x: x / 2, y: y / 2 });
  paintSquare(brush, 1, 0, brush.colour('board-wall'));
  brush.polygon([corner(-1, -1), corner(1, -1), corner(1, 1)], light(0.28));
  brush.polygon([corner(-1, -1), corner(-1, 1), corner(1, 1)], shade(0.26));
  paintSquare(brush, 0.68, 0, brush.colour('board-wall'));
}

function paintLockNumber(cell: Cell): void {
  const [{ brush }, lock] = [cell, Number(valueOf(cell, 'lock-') ?? 0)];
  if (lock < 2) return;
  brush.at({ x: 0.24, y: -0.24 }, () => {
    brush.disc(MIDDLE, 0.26, `hsl(${lock * 108 - 30}deg 90% 78%)`);
    paintLabel(brush, String(lock), 0.42, NIGHT);
  });
}

function paintOccupant(cell: Cell): void {
  const { name, words, floor, sprites } = cell;
  const gateAngle = floor === 'gate-down' ? FULL_TURN / 4 : 0;
  const sprite = [...words, name].find((word) => word in sprites);
  if (name === 'empty') stamp(cell, floor.startsWith('gate') ? 'sockets' : floor, 1, gateAngle);
  else if (FOODS.includes(name)) paintFood(cell);
  else if (name === 'tunnel') paintTunnel(cell);
  else if (words.includes('gate')) stamp(cell, 'bars', 1, gateAngle);
  else if (words.includes('ring')) stamp(cell, 'plate');
  else if (words.includes('brick')) paintBrick(cell);
  else if (sprite) stamp(cell, sprite);
  else paintBlock(cell);
}

/** Paints round the origin, in a unit of one cell. */
export function paintCell(
  brush: Brush,
  sprites: Cell['sprites'],
  { cell: name, look, floor = '' }: CellLook,
): void {
  if (ON_THE_LAYER.includes(name)) return;
  const cell = { brush, sprites, name, floor, words: look?.split(' ').filter(Boolean) ?? [] };
  paintOccupant(cell);
  paintLockNumber(cell);
  paintArrow(cell);
}
