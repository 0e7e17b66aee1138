/** Paints the snakes where they will start, with the game's own painters. A cell is one unit. */
import { ahead, angleOf, type Station } from '@app/screens/snake-art/painters/figure';
import { paintSnakes } from '@app/screens/snake-art/painters/paint-snakes';
import type { Pen } from '@app/screens/snake-art/painters/pen';
import type { Coat } from '@app/screens/snake-art/wardrobe/coat';
import { moved, OPPOSITE } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import { twinStartsOf } from '@games/snake/level/model/contents';
import type { Level } from '@games/snake/level/model/level';
import { cellsOf, STARTS, symbolAt, SYMBOLS } from '@games/snake/level/model/symbols';
import type { Start } from '@games/snake/mechanics/shared/new-snakes';
import { facingOf } from '../editing/starts';
import { paintBadge, type Look } from './stamps';

const STATIONS_PER_CELL = 4;
const AT_REST = { gape: 0, blink: 0, tongue: 0, squash: 0 };

export interface DressedLook extends Look {
  /** By the number of a start. */
  readonly coats: readonly Coat[];
}

export function paintStart(pen: Pen, { head, heading }: Start, cells: number, coat: Coat): void {
  const pose = { x: head.x + 0.5, y: head.y + 0.5, angle: angleOf(heading) };
  const length = cells - 0.5;
  const spine = range(length * STATIONS_PER_CELL + 1).map((index): Station => {
    const along = index / STATIONS_PER_CELL;
    return { ...ahead(pose, -along), along };
  });
  const heads = [{ ...pose, size: 1 }];
  paintSnakes(pen, [{ runs: [spine], length, heads, lumps: [], face: AT_REST, coat }], 0);
}

/** As in the game, a body lies straight back for as long as the ground is plain. */
function lengthAt({ rows, length }: Level, { head, heading }: Start): number {
  const isPlain = (back: number): boolean =>
    symbolAt(rows, moved(head, OPPOSITE[heading], back)) === SYMBOLS.empty;
  return range(length).find((back) => back > 0 && !isPlain(back)) ?? length;
}

export function paintStarts(pen: Pen, level: Level, look: DressedLook): void {
  const starts = STARTS.split('').flatMap((symbol, player) =>
    cellsOf(level.rows, symbol).map((head) => ({ head, heading: facingOf(level, symbol), player })),
  );
  pen.globalAlpha = 0.5;
  twinStartsOf(level).forEach((twin, player) =>
    paintStart(pen, twin, lengthAt(level, twin), itemAt(look.coats, player)),
  );
  pen.globalAlpha = 1;
  for (const start of starts) {
    paintStart(pen, start, lengthAt(level, start), itemAt(look.coats, start.player));
    if (starts.length === 1) continue;
    pen.translate(start.head.x, start.head.y);
    paintBadge(pen, start.player + 1, look);
    pen.translate(-start.head.x, -start.head.y);
  }
}
