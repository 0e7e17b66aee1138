/** The mixes that come with the game. A best is kept by a mix's settings, so to change one loses it. */
import { DEFAULT_MIX, type Mix } from '@games/snake/settings';

export interface NamedMix {
  readonly name: string;
  readonly mix: Mix;
}

const CHANGES: Readonly<Record<string, Partial<Mix>>> = {
  Picnic: { edges: 'wrap', food: 5, bonus: 'timed' },
  Dizzy: { flip: true, portals: true, edges: 'wrap' },
};

export const NAMED_MIXES: readonly NamedMix[] = Object.entries(CHANGES).map(([name, changes]) => ({
  name,
  mix: { ...DEFAULT_MIX, ...changes },
}));
