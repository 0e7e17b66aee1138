/** How each world looks on the map: its own scenery, and below that its ground, road and landmarks. */
import type { AdventureLook } from '@app/catalogue/adventure/worlds';
import type { Tones, World } from '@app/game/world';
import { desert } from '@app/stage/worlds/desert';
import { factory } from '@app/stage/worlds/factory';
import { glacier } from '@app/stage/worlds/glacier';
import { jungle } from '@app/stage/worlds/jungle';
import { orchard } from '@app/stage/worlds/orchard';
import { line, sparkle } from '@app/stage/worlds/shapes';
import { space } from '@app/stage/worlds/space';
import * as marks from './landmarks';

export interface Landscape {
  readonly world: World;
  /** The tone in which the world's scenery ends, so that the ground goes on from it. */
  readonly ground: keyof Tones;
  readonly road: string;
  readonly kerb: string;
  /** The colour of its levels' buttons, which bear white figures. */
  readonly button: string;
  /** A small mark that is strewn over the ground. */
  readonly speck: string;
  /** One for each of a layout's clearings, with the largest first. */
  readonly landmarks: readonly string[];
}

const GRASS = line('#fff', 2, 'M0 0v-8M-4 0l-3-6M4 0l3-6', 0.3);

export const LANDSCAPES: Readonly<Record<AdventureLook, Landscape>> = {
  orchard: {
    world: orchard,
    ground: 'near',
    road: '#fbe6ae',
    kerb: '#d9b46a',
    button: '#d22a30',
    speck: GRASS,
    landmarks: [
      marks.BARN,
      marks.APPLE_TREE,
      marks.DUCK_POND,
      marks.APPLE_TREE,
      marks.FLOWER_BED,
      marks.APPLE_TREE,
      marks.FENCE,
      marks.FLOWER_BED,
    ],
  },
  desert: {
    world: desert,
    ground: 'middle',
    road: '#fff1cf',
    kerb: '#d99648',
    button: '#00807a',
    speck: line('#fff', 2, 'M-14 0q7-5 14 0t14 0', 0.35),
    landmarks: [
      marks.PYRAMID,
      marks.CACTUS,
      marks.OASIS,
      marks.PALM,
      marks.CHEST,
      marks.CACTUS,
      marks.CHEST,
      marks.CRATES,
    ],
  },
  glacier: {
    world: glacier,
    ground: 'middle',
    road: '#bfe6fc',
    kerb: '#84bdea',
    button: '#7433e0',
    speck: sparkle('#9fd0ff', 0.7),
    landmarks: [
      marks.IGLOO,
      marks.PINE,
      marks.FROZEN_POND,
      marks.PINE,
      marks.SNOWMAN,
      marks.PINE,
      marks.SNOWMAN,
      marks.CRYSTALS,
    ],
  },
  factory: {
    world: factory,
    ground: 'near',
    road: '#3d5566',
    kerb: '#ffd84f',
    button: '#c2480a',
    speck: line('#fff', 3, 'M-7-7v0M7-7v0M-7 7v0M7 7v0', 0.25),
    landmarks: [
      marks.WORKSHOP,
      marks.COG,
      marks.WORKSHOP,
      marks.ROBOT,
      marks.CRATES,
      marks.COG,
      marks.ROBOT,
      marks.CRATES,
    ],
  },
  jungle: {
    world: jungle,
    ground: 'near',
    road: '#d9ac6c',
    kerb: '#96693a',
    button: '#c4208a',
    speck: GRASS,
    landmarks: [
      marks.TEMPLE,
      marks.PALM,
      marks.LILY_POND,
      marks.PALM,
      marks.TOADSTOOLS,
      marks.PALM,
      marks.TOADSTOOLS,
      marks.FLOWER_BED,
    ],
  },
  space: {
    world: space,
    ground: 'near',
    road: '#4b3ba6',
    kerb: '#7df0d4',
    button: '#c0306a',
    speck: line('#8c74d8', 2, 'M-6 0a6 2.5 0 1 0 12 0a6 2.5 0 1 0-12 0', 0.5),
    landmarks: [
      marks.MOON_BASE,
      marks.SAUCER,
      marks.CRATER,
      marks.SAUCER,
      marks.CRYSTALS,
      marks.CRATER,
      marks.CRYSTALS,
      marks.ROBOT,
    ],
  },
};
