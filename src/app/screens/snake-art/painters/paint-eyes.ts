/** Paints the eyes of a head that faces right, in a sprite's units. */
import { SPRITE_SIZE } from '../wardrobe/sprite';
import type { Face, Head } from './figure';
import { fillPath, FULL_TURN, oval, pathOf, posed, strokePath, type Pen } from './pen';

export const EYE = { x: -7, y: 29, radius: 22, socket: 28 };
const INK = '#171a2b';
const PUPIL = { radius: 13, roam: 7.5 };
const SPIRAL = 'M0 0a3 3 0 0 1 6 0a6.5 6.5 0 0 1-13 0a10.5 10.5 0 0 1 21 0a14 14 0 0 1-8 13';
const SHUT = 'M3-15Q-11 0 3 15';
const SHUT_FROM = 0.7;
/** How much the eyes grow at the sight of a meal. */
const WIDENING = 0.1;
const DAZED_TURNS = 3;

function paintPupil(pen: Pen, gaze: number, light: number): void {
  const [x, y] = [Math.cos(gaze) * PUPIL.roam, Math.sin(gaze) * PUPIL.roam];
  fillPath(pen, oval(x, y, PUPIL.radius), INK);
  posed(pen, { x, y, angle: light }, SPRITE_SIZE, () => fillPath(pen, oval(-4, -5, 4.5), 'white'));
}

function paintSpiral(pen: Pen, daze: number, side: number): void {
  const angle = side * DAZED_TURNS * FULL_TURN * daze * (2 - daze);
  pen.rotate(angle + side);
  strokePath(pen, pathOf(SPIRAL), INK, 4.5);
}

/** The angle from the head's heading to what it looks at. */
function gazeOf({ x, y, angle }: Head, { target }: Face): number {
  return target ? Math.atan2(target.y - y, target.x - x) - angle : 0;
}

function paintOpenEye(pen: Pen, head: Head, face: Face, upright: number, side: number): void {
  const white = oval(0, 0, EYE.radius);
  pen.scale(1 - face.blink, 1);
  fillPath(pen, white, 'white');
  strokePath(pen, white, '#00000038', 2.5);
  if (face.daze === undefined) paintPupil(pen, gazeOf(head, face), upright - head.angle);
  else paintSpiral(pen, face.daze, side);
}

export function paintEyes(pen: Pen, head: Head, face: Face, upright: number): void {
  const size = SPRITE_SIZE * (1 + WIDENING * face.gape);
  for (const side of [-1, 1]) {
    posed(pen, { x: EYE.x, y: side * EYE.y, angle: 0 }, size, () => {
      if (face.blink > SHUT_FROM) strokePath(pen, pathOf(SHUT), INK, 6);
      else paintOpenEye(pen, head, face, upright, side);
    });
  }
}
