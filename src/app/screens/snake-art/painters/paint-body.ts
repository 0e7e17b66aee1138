/** Paints a body: its shadow, its colours from head to tail, its markings, its gloss and its edge. */
import type { Point } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import type { Coat } from '../wardrobe/coat';
import { colourAlong, glaze } from '../wardrobe/colour';
import { shareOf } from './easing';
import { shadowOffset, type Figure, type Span } from './figure';
import { paintMarking } from './paint-markings';
import { fillPath, strokePath, type Pen } from './pen';
import { areaOf, cut, LUMP, ribbonsOf, sideOf, spanOf, type Ribbon } from './ribbon';

export const SHADOW = { colour: '#00000030', length: 0.11 };
export const EDGE_WIDTH = 0.05;
/** The gradient is painted in flat bands, each too like the next to be told from it. */
const BANDS = { perColour: 24, shortest: 0.12 };
/** Opaque bands overlap by this much, or the ground would show in the seams. */
const OVERLAP = 0.06;
/** The head's own colour goes on so far, to join it without a step. */
const NECK = 0.5;
/** Its sizes are shares of the body's radius. */
const GLOSS = { colour: '#ffffff2b', width: 0.4, lift: 0.34 };

function shifted(pen: Pen, { x, y }: Point, paint: () => void): void {
  pen.translate(x, y);
  paint();
  pen.translate(-x, -y);
}

function isUnderlaid({ underlaid, lumps }: Figure, [from, to]: Span): boolean {
  if (!underlaid || from < underlaid[0] || to > underlaid[1]) return false;
  return lumps.every((at) => at + LUMP.reach <= from || at - LUMP.reach >= to);
}

/** Parts a ribbon wherever its colour changes, or what is under it. */
function bandsOf(ribbon: Ribbon, figure: Figure, { colours }: Coat): Span[] {
  const [from, to] = spanOf(ribbon);
  const step = Math.max(BANDS.shortest, figure.length / (BANDS.perColour * (colours.length - 1)));
  const inner = [
    ...range(Math.ceil(to / step)).map((index) => index * step),
    ...(figure.underlaid ?? []),
    ...figure.lumps.flatMap((at) => [at - LUMP.reach, at + LUMP.reach]),
  ].filter((along) => along > from && along < to);
  const cuts = [from, ...inner.sort((a, b) => a - b), to];
  return cuts.slice(1).map((end, index) => [itemAt(cuts, index), end]);
}

function paintColours(pen: Pen, ribbon: Ribbon, figure: Figure, coat: Coat): void {
  for (const [from, to] of bandsOf(ribbon, figure, coat)) {
    const colour = colourAlong(coat.colours, shareOf(from, NECK, figure.length));
    if (isUnderlaid(figure, [from, to])) {
      // Adding makes the soft edges of two translucent bands meet without a seam.
      pen.globalCompositeOperation = 'lighter';
      fillPath(pen, areaOf(cut(ribbon, [from, to])), glaze(itemAt(coat.colours, 0), colour));
      pen.globalCompositeOperation = 'source-over';
    } else fillPath(pen, areaOf(cut(ribbon, [from - OVERLAP, to])), colour);
  }
}

function paintShadow(pen: Pen, ribbons: readonly Ribbon[], upright: number): void {
  const areas = ribbons.map((ribbon) => areaOf(ribbon));
  shifted(pen, shadowOffset(upright, SHADOW.length), () => {
    for (const area of areas) fillPath(pen, area, SHADOW.colour);
  });
  // The shadow must not darken a body that is drawn underneath.
  pen.globalCompositeOperation = 'destination-out';
  for (const area of areas) fillPath(pen, area, 'black');
  pen.globalCompositeOperation = 'source-over';
}

function paintGloss(pen: Pen, ribbon: Ribbon, upright: number): void {
  const { x, y } = shadowOffset(upright, -GLOSS.lift);
  const lit = ribbon.map((rib) => ({
    ...rib,
    x: rib.x + x * rib.radius,
    y: rib.y + y * rib.radius,
  }));
  fillPath(pen, areaOf(lit, [-GLOSS.width, GLOSS.width]), GLOSS.colour);
}

export function paintBody(pen: Pen, figure: Figure, coat: Coat, upright: number): void {
  const ribbons = ribbonsOf(figure);
  paintShadow(pen, ribbons, upright);
  for (const ribbon of ribbons) {
    paintColours(pen, ribbon, figure, coat);
    for (const marking of coat.markings) paintMarking(pen, ribbon, marking);
    paintGloss(pen, ribbon, upright);
    for (const side of [-1, 1]) strokePath(pen, sideOf(ribbon, side), coat.edge, EDGE_WIDTH);
  }
}
