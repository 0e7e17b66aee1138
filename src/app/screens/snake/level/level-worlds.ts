/** The look of each world that a level can ask for. */
import type { World } from '@app/game/world';
import { candyland } from '@app/stage/worlds/candyland';
import { desert } from '@app/stage/worlds/desert';
import { factory } from '@app/stage/worlds/factory';
import { glacier } from '@app/stage/worlds/glacier';
import { jungle } from '@app/stage/worlds/jungle';
import { orchard } from '@app/stage/worlds/orchard';
import { reef } from '@app/stage/worlds/reef';
import { space } from '@app/stage/worlds/space';
import type { LevelWorld } from '@games/snake/level/model/level';

export const WORLD_LOOKS: Readonly<Record<LevelWorld, World>> = {
  orchard,
  desert,
  glacier,
  factory,
  jungle,
  space,
  reef,
  candyland,
};
