/** Paints a shared picture: the board in its world, under the game's name and the score. */
import type { World } from '@app/game/world';
import { blankCanvas, imageOf } from '@app/screens/portraits/painting';
import type { Portrait, PortraitPainter, Sitting } from '@app/screens/portraits/portrait';
import { isolate } from '@app/shared/language/isolate';
import { isRightToLeft } from '@app/shared/language/languages';
import { LANGUAGE } from '@app/shared/language/locale';
import { Brush, shade, type TextStyle } from '@app/stage/canvas/brush';
import type { Box } from '@engine/box';
import type { Point } from '@engine/geometry';
import type { Snapshot } from '@engine/runtime/protocol';
import { layOutCard, type CardLayout } from './card-layout';
import { captionsOf, figuresOf, type Figure } from './card-words';

const APP_NAME = 'Snake Arcade';
const SCENERY = { width: 800, sky: 400, land: 240 };
const LEFT = { x: 8, align: 'left' } as const;
const RIGHT = { x: 92, align: 'right' } as const;
/** The ends of the heading, in the order in which they are read. */
const [START, END] = isRightToLeft(LANGUAGE) ? [RIGHT, LEFT] : [LEFT, RIGHT];

export interface CardSubject extends Sitting {
  readonly title: string;
  readonly painter: PortraitPainter;
}

/** Paints a moment. Each call uses the same canvas. */
export type Card = (moment: Snapshot) => CanvasRenderingContext2D;

/** A brush reads its colours and its font from a style. */
async function styleOf({
  outfit,
  world,
  title,
  screen,
}: CardSubject): Promise<CSSStyleDeclaration> {
  const { style } = document.createElement('div');
  const { board, players } = world.palette;
  const names = [
    ...Object.keys(board).map((name) => `board-${name}`),
    ...players.map((_, player) => `player-${player}`),
  ];
  for (const name of names) style.setProperty(`--${name}`, outfit.theme().palette(name));
  style.fontFamily = getComputedStyle(document.documentElement).getPropertyValue('--font-display');
  // A font comes in parts, and only those with these letters are fetched.
  const letters = [APP_NAME, title, ...captionsOf(screen)].join('');
  // A font that cannot be loaded leaves the next in the list.
  await document.fonts.load(`600 1em ${style.fontFamily}`, letters).catch(() => undefined);
  return style;
}

function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

async function paintScenery(
  { context }: Brush,
  { width, height }: CardLayout,
  { backdrop, palette }: World,
): Promise<void> {
  const gradient = context.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, backdrop?.day.high ?? palette.board['ground-alt']);
  gradient.addColorStop(1, backdrop?.day.low ?? palette.board.ground);
  context.fillStyle = gradient;
  context.fillRect(0, 0, width, height);
  if (!backdrop) return;
  const scale = width / SCENERY.width;
  const sky = await imageOf(SCENERY.width, SCENERY.sky, backdrop.sky(backdrop.day, false));
  const land = await imageOf(SCENERY.width, SCENERY.land, backdrop.land(backdrop.day));
  context.drawImage(sky, 0, 0, width, SCENERY.sky * scale);
  context.drawImage(land, 0, height - SCENERY.land * scale, width, SCENERY.land * scale);
}

function paintFrames(brush: Brush, { plate, board, point, width, height }: CardLayout): void {
  const [ground, ink] = [brush.colour('board-ground'), brush.colour('board-ink')];
  for (const [box, radius] of [
    [grown(plate, -point), 2 * point],
    [board, 0],
  ] as const) {
    brush.at({ x: 0, y: 0.8 * point }, () =>
      brush.box(grown(box, point), radius + point, shade(0.22)),
    );
    brush.box(grown(box, point), radius + point, brush.colour('board-rim'));
    brush.box(box, radius, ground);
  }
  brush.text(
    APP_NAME,
    { x: width / 2, y: height - 4.2 * point },
    { size: 4 * point, colour: ink, halo: ground },
  );
}

/** Text that is made smaller if it is wider than its room. */
function write(brush: Brush, text: string, at: Point, style: TextStyle, room: number): void {
  const width = brush.widthOf(text, style.size);
  brush.text(text, at, { ...style, size: style.size * Math.min(1, room / width) });
}

function paintHeading(
  brush: Brush,
  { plate, point }: CardLayout,
  title: string,
  figures: readonly Figure[],
): void {
  const colour = brush.colour('board-ink');
  const put = (
    text: string,
    [x, y]: [number, number],
    size: number,
    room: number,
    align: CanvasTextAlign,
  ): void =>
    write(
      brush,
      text,
      { x: x * point, y: plate.top + y * point },
      { size: size * point, colour, align },
      room * point,
    );
  const [only, rival] = figures;
  if (only && !rival) {
    put(title, [START.x, 6.7], 5.6, 52, START.align);
    put(only.caption, [END.x, 3.4], 2.6, 29, END.align);
    put(only.value, [END.x, 8.3], 7, 29, END.align);
    return;
  }
  put(title, [50, 4.8], 5, 84, 'center');
  const room = 84 / figures.length;
  figures.forEach(({ caption, value }, player) => {
    const x = 8 + room * (player + 0.5);
    brush.disc(
      { x: (x - 6.4) * point, y: plate.top + 12.6 * point },
      2 * point,
      brush.colour(`player-${player}`),
    );
    put(caption, [x - 3.2, 10.2], 2.6, room / 2 + 3, 'left');
    put(value, [x - 3.2, 14.4], 5.4, 12, 'left');
  });
}

/** Paints in the game's own units, and nothing outside the board. */
function onBoard(
  brush: Brush,
  { board, unit }: CardLayout,
  { size }: Portrait,
  paint: () => void,
): void {
  const { context } = brush;
  brush.at({ x: board.left, y: board.top }, () => {
    context.scale(unit, unit);
    context.beginPath();
    context.rect(0, 0, size.width, size.height);
    context.clip();
    paint();
  });
}

export async function createCard(subject: CardSubject, width: number): Promise<Card> {
  const { screen, title } = subject;
  const portrait = await subject.painter(subject);
  const layout = layOutCard(width, portrait.size, !!screen.players);
  const context = blankCanvas(layout);
  const brush = new Brush(context, await styleOf(subject), false);
  await paintScenery(brush, layout, subject.world);
  paintFrames(brush, layout);
  onBoard(brush, layout, portrait, () => portrait.paintGround(brush));
  const empty = context.getImageData(0, 0, layout.width, layout.height);
  return (moment) => {
    // A replay stands still at each tick, but a picture shows it in play.
    const phase = moment.phase === 'over' ? 'over' : 'running';
    context.putImageData(empty, 0, 0);
    onBoard(brush, layout, portrait, () => portrait.paint(brush, { ...moment, phase }));
    paintHeading(brush, layout, isolate(title), figuresOf(screen, moment));
    return context;
  };
}
