/** Paints a head. Its parts face right, in a sprite's units. */
import { itemAt } from '@engine/lists';
import type { Coat } from '../wardrobe/coat';
import { SPRITE_SIZE } from '../wardrobe/sprite';
import { shadowOffset, type Face, type Head } from './figure';
import { EDGE_WIDTH, SHADOW } from './paint-body';
import { EYE, paintEyes } from './paint-eyes';
import { fillPath, oval, paintSprite, pathOf, posed, strokePath, type Pen } from './pen';

const NOSE = 58;
/** How far the nose draws back from a mouth that is wide open. */
const SNARL = 30;
const EDGE = EDGE_WIDTH * SPRITE_SIZE;
const TONGUE_COLOUR = '#ff5577';
const TONGUE = 'M0 0H24L35-9M24 0 35 9';
const LOLLING_TONGUE = 'M30 22Q42 44 30 58M33 54l9 9';
const THROAT = '#5c0f2b';
const FANGS = 'M-4-27 17-18-2-10ZM-4 27 17 18-2 10Z';
const NOSTRILS = 'M42-10l2 1M42 10l2-1';
/** Puts the nose at the front of its cell. */
const SET_BACK = 9;

/** The skull with the sockets of its eyes, open at the back, where the neck joins. */
function skullOf(gape: number): Path2D {
  const nose = NOSE - SNARL * gape;
  const path = new Path2D();
  path.moveTo(-44, -30);
  path.quadraticCurveTo(-34, -47, -4, -47);
  path.bezierCurveTo(nose - 20, -47, nose, -28, nose, 0);
  path.bezierCurveTo(nose, 28, nose - 20, 47, -4, 47);
  path.quadraticCurveTo(-34, 47, -44, 30);
  for (const side of [-1, 1]) path.addPath(oval(EYE.x, side * EYE.y, EYE.socket));
  return path;
}

function paintMouth(pen: Pen, gape: number, { edge }: Coat, colour: string): void {
  const [x, across, down] = [22 + 8 * gape, 32 + 12 * gape, 32 + 20 * gape];
  const jaw = oval(x, 0, across, down);
  strokePath(pen, jaw, edge, 2 * EDGE);
  fillPath(pen, jaw, colour);
  fillPath(pen, oval(x, 0, across - 7, down - 8), THROAT);
  fillPath(pen, oval(x + 8, 0, across - 22, down - 30), TONGUE_COLOUR);
  const fangs = { x: NOSE - SNARL * gape - 2, y: 0, angle: 0 };
  posed(pen, fangs, SPRITE_SIZE * gape, () => fillPath(pen, pathOf(FANGS), 'white'));
}

function paintTongue(pen: Pen, { tongue, daze }: Face): void {
  if (daze !== undefined) strokePath(pen, pathOf(LOLLING_TONGUE), TONGUE_COLOUR, 9);
  else if (tongue > 0) {
    const root = { x: NOSE - 38 * (1 - tongue), y: 0, angle: 0 };
    posed(pen, root, SPRITE_SIZE, () => strokePath(pen, pathOf(TONGUE), TONGUE_COLOUR, 7));
  }
}

/** Flattens the head against whatever is in front of its nose. */
function squashBy(pen: Pen, squash: number): void {
  pen.translate(22 * squash - SET_BACK, 0);
  pen.scale(1 - 0.4 * squash, 1 + 0.32 * squash);
}

export function paintHead(pen: Pen, head: Head, face: Face, coat: Coat, upright: number): void {
  const colour = itemAt(coat.colours, 0);
  const skull = skullOf(face.gape);
  const shadow = shadowOffset(upright, SHADOW.length);
  posed(pen, { ...head, x: head.x + shadow.x, y: head.y + shadow.y }, head.size, () => {
    squashBy(pen, face.squash);
    fillPath(pen, skull, SHADOW.colour);
  });
  posed(pen, head, head.size, () => {
    squashBy(pen, face.squash);
    paintSprite(pen, { colour, shapes: coat.ears ?? [] });
    paintTongue(pen, face);
    if (face.gape > 0) paintMouth(pen, face.gape, coat, colour);
    strokePath(pen, skull, coat.edge, 2 * EDGE);
    fillPath(pen, skull, colour);
    fillPath(pen, oval(-34, 0, 22, 33), colour);
    paintSprite(pen, { colour, shapes: coat.mask ?? [] });
    const snout = { x: -0.8 * SNARL * face.gape, y: 0, angle: 0 };
    posed(pen, snout, SPRITE_SIZE, () => strokePath(pen, pathOf(NOSTRILS), '#00000080', 6));
    paintEyes(pen, head, face, upright);
  });
}
