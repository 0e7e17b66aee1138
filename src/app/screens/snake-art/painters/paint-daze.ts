/** Paints the stars that circle a dazed head, slow down and come to rest. */
import { range } from '@engine/lists';
import { edged, type Sprite } from '../wardrobe/sprite';
import { shareOf, springOut } from './easing';
import { ahead, type Head } from './figure';
import { FULL_TURN, paintSprite, posed, type Pen } from './pen';

const STAR: Sprite = {
  colour: '#ffd83d',
  shapes: [{ ...edged('M0-48 15-18 47-14 24 9 29 41 0 26-29 41-24 9-47-14-15-18Z'), width: 9 }],
};
const STARS = 3;
const STAR_SIZE = 0.46;
/** Its middle lies behind the head's, since the nose may be against the board's edge. */
const ORBIT = { radius: 0.86, behind: 0.25, turns: 2 };

export function paintDaze(pen: Pen, head: Head, daze: number, upright: number): void {
  const centre = ahead(head, -ORBIT.behind);
  const grown = springOut(shareOf(daze, 0, 0.2));
  const turned = ORBIT.turns * FULL_TURN * daze * (2 - daze);
  for (const star of range(STARS)) {
    const angle = head.angle + Math.PI + turned + (star * FULL_TURN) / STARS;
    const place = ahead({ ...centre, angle }, ORBIT.radius * head.size * grown);
    posed(pen, { ...place, angle: upright + turned }, STAR_SIZE * grown, () =>
      paintSprite(pen, STAR),
    );
  }
}
