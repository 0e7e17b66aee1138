/** Seats the computer players that a run of Snake needs. */
import type { Pilot } from '@engine/game';
import { range } from '@engine/lists';
import type { RunSetup } from '@engine/runtime/protocol';
import { Autopilot } from '../autopilot/autopilot';
import { whyNoAutopilot } from '../autopilot/limits';
import type { SnakeTypes } from '../state';
import { Opponent } from './opponent';

export function pilotsFor({ settings, autopilot }: RunSetup<SnakeTypes>): Pilot<SnakeTypes>[] {
  const { players, opponents, strength } = settings;
  if (!autopilot) return range(opponents).map((n) => new Opponent(settings, players + n, strength));
  const refusal = whyNoAutopilot(settings);
  if (refusal) throw new RangeError(refusal);
  return [new Autopilot(settings)];
}
