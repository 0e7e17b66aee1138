/** Glide in a shared picture. */
import { ARENA, type GlideTypes } from '@games/glide/model';
import { groundPainter } from '../../portraits/painting';
import type { PortraitPainter } from '../../portraits/portrait';
import { glideLookOf, paintGlide } from './paint-glide';

const CHEQUER = 34;

export const glidePortrait: PortraitPainter<GlideTypes> = async ({ screen, world, outfit }) => {
  const look = glideLookOf(outfit, screen.settings.players);
  return {
    size: ARENA,
    paintGround: await groundPainter(world, ARENA, CHEQUER),
    paint: (brush, moment) => paintGlide(brush, moment, look),
  };
};
