/** The mixes that come with the game. A best is kept by a mix's settings, so to change one loses it. */
import { DEFAULT_MIX, type Mix } from '@games/snake/settings';

export interface NamedMix {
  readonly name: string;
  readonly mix: Mix;
}

const CHANGES: Readonly<Record<string, Partial<Mix>>> = {
  Picnic: { edges: 'wrap', food: 5, bonus: 'timed', magnet: true },
  Butterflies: { edges: 'wrap', food: 5, flying: true, seconds: 60 },
  Rabbits: { food: 3, maze: 'pillars', shy: true, powers: true },
  Treasure: { maze: 'rooms', bonus: 'lasting', locks: true, lives: 3 },
  Haunted: { dark: true, patrols: 3, tunnels: 2, lives: 3 },
  'Ice rink': { edges: 'wrap', food: 3, flying: true, ice: true },
  Minefield: { food: 3, bricks: 'food', powers: true, mines: true },
  Warehouse: { width: 12, height: 9, crates: true, goal: 10, turnbased: true },
  Royale: { width: 32, height: 20, opponents: 3, food: 5, powers: true, shrink: true },
  Wormholes: { edges: 'wrap', portals: true, tunnels: 2 },
  Tango: { edges: 'wrap', food: 3, mirror: true, gaps: true },
  Zen: { width: 18, height: 12, tick: 175, edges: 'wrap', food: 3, crash: 'pass' },
  'Rush hour': { accelerate: true, gates: true, patrols: 3, lives: 3 },
  Frenzy: { food: 10, growth: 3, crash: 'cut', seconds: 60 },
  Pinball: { edges: 'wrap', crash: 'stop', flip: true, arrows: true },
};

export const NAMED_MIXES: readonly NamedMix[] = Object.entries(CHANGES).map(([name, changes]) => ({
  name,
  mix: { ...DEFAULT_MIX, ...changes },
}));
