/** Breaker in a shared picture. */
import type { Brush } from '@app/stage/canvas/brush';
import { ARENA, type BreakerTypes } from '@games/breaker/model';
import { paintChequers } from '../../portraits/painting';
import type { PortraitPainter } from '../../portraits/portrait';
import { paintAction } from './paint-action';
import { paintWall } from './paint-bricks';

const CHEQUER = 26;

/** Chequers, and a glow from the floor. */
function paintCourt(brush: Brush): void {
  const { width, height } = ARENA;
  const glow = brush.context.createLinearGradient(0, height * 0.6, 0, height);
  glow.addColorStop(0, brush.colour('board-ground'));
  glow.addColorStop(1, brush.colour('board-rim'));
  paintChequers(brush, ARENA, CHEQUER);
  brush.faded(0.3, () => brush.box({ left: 0, top: 0, right: width, bottom: height }, 0, glow));
}

export const breakerPortrait: PortraitPainter<BreakerTypes> = () => ({
  size: ARENA,
  paintGround: paintCourt,
  paint(brush, moment) {
    paintWall(brush, moment.view.bricks);
    paintAction(brush, moment);
  },
});
