/** The patrols. They change on every tick, which as backgrounds of cells would repaint their rows. */
import { cellAt } from '@engine/grid';
import { patrolsOn, unpackPatrol } from '@games/snake/mechanics/patrols';
import { ahead, angleOf } from '../../../../snake-art/painters/figure';
import { paintSprite, posed } from '../../../../snake-art/painters/pen';
import type { Scene } from '../layer-extras';
import { middleOf } from '../spine';

/** In cells. */
const LEAN = 0.25;

/** One that is about to step leans forward, on its other legs. */
export function paintBeetles({ pen, story, look }: Scene): void {
  const sprite = look.sprites['beetle'];
  if (!sprite) return;
  const { board } = story.picture.view;
  for (const at of patrolsOn(board)) {
    const { heading, isReady } = unpackPatrol(cellAt(board, at));
    const pose = ahead({ ...middleOf(at), angle: angleOf(heading) }, isReady ? LEAN : 0);
    posed(pen, pose, 1, () => {
      // The sprite faces up, and a pose faces right.
      pen.rotate(Math.PI / 2);
      if (isReady) pen.scale(-1, 1);
      paintSprite(pen, sprite);
    });
  }
}
