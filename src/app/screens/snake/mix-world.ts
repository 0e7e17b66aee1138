/** The world in which a custom game is played. */
import type { World } from '@app/game/world';
import { candyland } from '@app/stage/worlds/candyland';
import { desert } from '@app/stage/worlds/desert';
import { jungle } from '@app/stage/worlds/jungle';
import { orchard } from '@app/stage/worlds/orchard';
import { reef } from '@app/stage/worlds/reef';
import { space } from '@app/stage/worlds/space';
import type { Mix } from './mix';

export function worldOf(mix: Mix): World {
  if (mix.opponents > 0) return jungle;
  if (mix.dark || mix.tunnels > 0) return space;
  if (mix.ice || mix.shells) return reef;
  if (mix.mines || mix.crates || mix.locks) return desert;
  return mix.flying || mix.shy || mix.magnet ? orchard : candyland;
}
