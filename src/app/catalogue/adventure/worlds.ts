/** The adventure's six worlds, and the places of their levels. It holds none of the levels' files. */
import { range } from '@engine/lists';
import type { LevelWorld } from '@games/snake/level/model/level';

export const LEVELS_PER_WORLD = 8;
export const STARS_PER_LEVEL = 3;

export type AdventureLook = Exclude<LevelWorld, 'reef' | 'candyland'>;

export interface AdventureWorld {
  /** Counted from 1. */
  readonly number: number;
  readonly name: string;
  readonly look: AdventureLook;
  readonly starsToOpen: number;
}

/** Where a level is on the map. */
export interface Place {
  /** Such as "2-4". Progress is stored under it. */
  readonly id: string;
  readonly world: AdventureWorld;
  /** Within its world, counted from 1. */
  readonly number: number;
}

/** One fewer than a world's levels, so that a player who only wins may skip a level in each. */
const STARS_PER_GATE = LEVELS_PER_WORLD - 1;

const NAMES: readonly (readonly [AdventureLook, string])[] = [
  ['orchard', $localize`Apple Orchard`],
  ['desert', $localize`Treasure Dunes`],
  ['glacier', $localize`Slippery Peaks`],
  ['factory', $localize`Clockwork Factory`],
  ['jungle', $localize`Wild Jungle`],
  ['space', $localize`Outer Space`],
];

export const WORLDS: readonly AdventureWorld[] = NAMES.map(([look, name], index) => ({
  number: index + 1,
  name,
  look,
  starsToOpen: index * STARS_PER_GATE,
}));

/** In the order of the map. */
export const PLACES: readonly Place[] = WORLDS.flatMap((world) =>
  range(LEVELS_PER_WORLD).map((index) => ({
    id: `${world.number}-${index + 1}`,
    world,
    number: index + 1,
  })),
);

export const ALL_STARS = PLACES.length * STARS_PER_LEVEL;

export function placesIn(world: AdventureWorld): Place[] {
  return PLACES.filter((place) => place.world === world);
}

export function pathTo({ id }: Place): string {
  return `/adventure/${id}`;
}
