/** Says whose scores glow. */
import type { Snapshot } from '@engine/runtime/protocol';
import { TICKS_PER_SECOND, type GlideTypes } from '@games/glide/model';

const GLOW_MS = 200;
const GLOW_TICKS = (GLOW_MS * TICKS_PER_SECOND) / 1000;

/** The players who have just eaten. None once the game stops, or the glow would never fade. */
export function glowingPlayers({
  view,
  phase,
}: Pick<Snapshot<GlideTypes>, 'view' | 'phase'>): number[] {
  if (phase !== 'running') return [];
  return view.bites.filter(({ age }) => age < GLOW_TICKS).map(({ player }) => player);
}
