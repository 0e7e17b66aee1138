/** The mixes that come with the game. A best is kept by a mix's settings, so to change one loses it. */
import { DEFAULT_MIX, type Mix } from '@games/snake/settings';
import { keyOf } from './mix';

export interface NamedMix {
  /** What stands for it in whatever is stored or shared, in every language. */
  readonly storedName: string;
  readonly name: string;
  readonly mix: Mix;
  /** The setting of the mechanic that it is about. */
  readonly lead: string | undefined;
}

/** The changes begin with the mechanic that the mix is about. */
function named(storedName: string, name: string, changes: Partial<Mix>): NamedMix {
  return { storedName, name, mix: { ...DEFAULT_MIX, ...changes }, lead: Object.keys(changes)[0] };
}

export const NAMED_MIXES: readonly NamedMix[] = [
  named('Picnic', $localize`Picnic`, { magnet: true, edges: 'wrap', food: 5, bonus: 'timed' }),
  named('Butterflies', $localize`Butterflies`, {
    flying: true,
    edges: 'wrap',
    food: 5,
    seconds: 60,
  }),
  named('Rabbits', $localize`Rabbits`, { shy: true, food: 3, maze: 'pillars', powers: true }),
  named('Treasure', $localize`Treasure`, {
    locks: true,
    maze: 'rooms',
    bonus: 'lasting',
    lives: 3,
  }),
  named('Haunted', $localize`:mix|:Haunted`, { dark: true, patrols: 3, tunnels: 2, lives: 3 }),
  named('Ice rink', $localize`Ice rink`, { ice: true, edges: 'wrap', food: 3, magnet: true }),
  named('Minefield', $localize`Minefield`, { mines: true, food: 3, bricks: 'food', powers: true }),
  named('Warehouse', $localize`Warehouse`, {
    crates: true,
    width: 12,
    height: 9,
    food: 3,
    goal: 10,
    turnbased: true,
  }),
  named('Royale', $localize`:mix|:Royale`, {
    shrink: true,
    width: 32,
    height: 20,
    opponents: 3,
    food: 5,
    powers: true,
  }),
  named('Wormholes', $localize`Wormholes`, { tunnels: 4, food: 3, accelerate: true }),
  named('Tango', $localize`Tango`, { mirror: true, edges: 'wrap', food: 3, gaps: true }),
  named('Zen', $localize`Zen`, {
    crash: 'pass',
    width: 18,
    height: 12,
    tick: 175,
    edges: 'wrap',
    food: 3,
    seconds: 300,
  }),
  named('Rush hour', $localize`Rush hour`, { patrols: 3, accelerate: true, gates: true, lives: 3 }),
  named('Frenzy', $localize`Frenzy`, { food: 10, growth: 3, crash: 'cut', seconds: 60 }),
  named('Pinball', $localize`Pinball`, { arrows: true, edges: 'wrap', crash: 'stop', flip: true }),
];

export function namedMixOf(mix: Mix): NamedMix | undefined {
  const key = keyOf(mix);
  return NAMED_MIXES.find((other) => keyOf(other.mix) === key);
}
