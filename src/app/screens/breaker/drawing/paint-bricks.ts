/** Paints the wall, and the flash or the shards of a brick that has just been hit. */
import { light, shade, type Brush } from '@app/stage/canvas/brush';
import { boxAround, centreOf, type Box } from '@engine/box';
import { samePoint, type Point } from '@engine/geometry';
import { cellsWhere, type Grid } from '@engine/grid';
import { afterHit, Brick, BRICK_SIZE, brickAt, brickBox } from '@games/breaker/bricks';
import { IMPACT_TICKS } from '@games/breaker/impacts';
import type { Impact } from '@games/breaker/model';
import { paintShards } from './paint-shards';

const SILVER = '#a9b4c2';
/** The rules name these colours, so they are the same under every theme. */
const COLOURS: Readonly<Record<number, string>> = {
  [Brick.White]: '#f4f4f0',
  [Brick.Orange]: '#ff9330',
  [Brick.Cyan]: '#35d6e8',
  [Brick.Green]: '#45cf55',
  [Brick.Red]: '#f2453d',
  [Brick.Blue]: '#3d7bff',
  [Brick.Magenta]: '#e84fd6',
  [Brick.Yellow]: '#ffe53d',
  [Brick.Silver]: SILVER,
  [Brick.Cracked]: SILVER,
  [Brick.Gold]: '#d19a12',
};

// A brick is painted around the origin.
const ORIGIN: Point = { x: 0, y: 0 };
const OUTLINE = boxAround(ORIGIN, {
  width: BRICK_SIZE.width - 0.6,
  height: BRICK_SIZE.height - 0.6,
});
const FACE = boxAround(ORIGIN, { width: BRICK_SIZE.width - 2, height: BRICK_SIZE.height - 2 });
const CORNER = 4;
const GLINT: readonly Point[] = [
  { x: FACE.left + 3.5, y: FACE.top + 2.6 },
  { x: FACE.left + 9, y: FACE.top + 2.6 },
];
const CRACK: readonly Point[] = [
  { x: -4, y: -6 },
  { x: 0, y: -2 },
  { x: -3, y: 1 },
  { x: 3, y: 3 },
  { x: 2, y: 6 },
];

const FLASH_TICKS = 10;

export function paintWall(brush: Brush, bricks: Grid): void {
  const cells = cellsWhere(bricks, (brick) => brick !== Brick.None);
  const atEach = (paint: (cell: Point) => void): void => {
    for (const cell of cells) brush.at(centreOf(brickBox(cell)), () => paint(cell));
  };
  atEach(() => brush.at({ x: 2, y: 3 }, () => brush.box(OUTLINE, CORNER, shade(0.22))));
  atEach((cell) => paintBrick(brush, brickAt(bricks, cell)));
}

export function paintImpacts(brush: Brush, impacts: readonly Impact[]): void {
  for (const impact of impacts) {
    const { cell, brick, age } = impact;
    brush.at(centreOf(brickBox(cell)), () => {
      if (afterHit(brick) === Brick.None) {
        const progress = age / IMPACT_TICKS;
        if (!brush.isStill) paintShards(brush, { colour: colourOf(brick), cell, progress });
      } else if (!isRepeat(impact, impacts)) {
        brush.faded(1 - age / FLASH_TICKS, () => brush.box(FACE, CORNER, light(0.8)));
      }
    });
  }
}

/** A ball can rattle against metal, which must not flash more than three times a second. */
function isRepeat({ cell, age }: Impact, impacts: readonly Impact[]): boolean {
  return impacts.some((other) => other.age > age && samePoint(other.cell, cell));
}

function colourOf(brick: number): string {
  return COLOURS[brick] ?? SILVER;
}

/** Metal differs in shape as well as in colour: silver has stripes, and gold has rivets. */
function paintBrick(brush: Brush, brick: number): void {
  brush.box(OUTLINE, CORNER, shade(0.6));
  brush.box(FACE, CORNER - 0.7, colourOf(brick));
  brush.gloss(FACE, CORNER - 0.7);
  brush.line(GLINT, { width: 1.4, colour: light(0.75) });
  if (brick === Brick.Silver) paintStripes(brush, FACE);
  if (brick === Brick.Cracked) brush.line(CRACK, { width: 1.3, colour: shade(0.7) });
  if (brick === Brick.Gold) paintRivets(brush);
}

function paintStripes(brush: Brush, { top, bottom }: Box): void {
  for (const [x, width] of [
    [-9, 6],
    [0, 2.5],
  ] as const) {
    const slant = [
      { x, y: bottom },
      { x: x + 7, y: top },
    ];
    const back = slant.toReversed().map((point) => ({ ...point, x: point.x + width }));
    brush.polygon([...slant, ...back], light(0.55));
  }
}

function paintRivets(brush: Brush): void {
  for (const x of [-10, 0, 10]) {
    brush.disc({ x, y: 0.3 }, 2.4, shade(0.5));
    brush.disc({ x: x - 0.3, y: -0.1 }, 1.6, '#ffe9a3');
  }
}
