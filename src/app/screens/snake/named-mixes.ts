/** The mixes that come with the game. A best is kept by a mix's settings, so to change one loses it. */
import { DEFAULT_MIX, type Mix } from '@games/snake/settings';
import { keyOf } from './mix';

export interface NamedMix {
  readonly name: string;
  readonly mix: Mix;
  /** The setting of the mechanic that it is about. */
  readonly lead: string | undefined;
}

/** Each begins with the mechanic that it is about. */
const CHANGES: Readonly<Record<string, Partial<Mix>>> = {
  Picnic: { magnet: true, edges: 'wrap', food: 5, bonus: 'timed' },
  Butterflies: { flying: true, edges: 'wrap', food: 5, seconds: 60 },
  Rabbits: { shy: true, food: 3, maze: 'pillars', powers: true },
  Treasure: { locks: true, maze: 'rooms', bonus: 'lasting', lives: 3 },
  Haunted: { dark: true, patrols: 3, tunnels: 2, lives: 3 },
  'Ice rink': { ice: true, edges: 'wrap', food: 3, magnet: true },
  Minefield: { mines: true, food: 3, bricks: 'food', powers: true },
  Warehouse: { crates: true, width: 12, height: 9, food: 3, goal: 10, turnbased: true },
  Royale: { shrink: true, width: 32, height: 20, opponents: 3, food: 5, powers: true },
  Wormholes: { tunnels: 4, food: 3, accelerate: true },
  Tango: { mirror: true, edges: 'wrap', food: 3, gaps: true },
  Zen: { crash: 'pass', width: 18, height: 12, tick: 175, edges: 'wrap', food: 3, seconds: 300 },
  'Rush hour': { patrols: 3, accelerate: true, gates: true, lives: 3 },
  Frenzy: { food: 10, growth: 3, crash: 'cut', seconds: 60 },
  Pinball: { arrows: true, edges: 'wrap', crash: 'stop', flip: true },
};

export const NAMED_MIXES: readonly NamedMix[] = Object.entries(CHANGES).map(([name, changes]) => ({
  name,
  mix: { ...DEFAULT_MIX, ...changes },
  lead: Object.keys(changes)[0],
}));

export function namedMixOf(mix: Mix): NamedMix | undefined {
  const key = keyOf(mix);
  return NAMED_MIXES.find((other) => keyOf(other.mix) === key);
}
