/** Creates the computer players that a run of Snake needs. */
import type { Pilot } from '@engine/game';
import { range } from '@engine/lists';
import type { RunSetup } from '@engine/runtime/protocol';
import { Autopilot } from './autopilot/autopilot';
import { whyNoAutopilot } from './autopilot/limits';
import type { SnakeTypes } from './core/state';
import { FULL_RULEBOOK } from './full-rulebook';
import { MECHANICS } from './mechanics/all-mechanics';
import { Opponent } from './opponents/opponent';
import { rulesOf, type Rulebook } from './rulebook';

function inVersion(rulebook: Rulebook, version: number): Rulebook {
  const { previous } = rulebook;
  return previous && rulebook.version > version ? inVersion(previous, version) : rulebook;
}

/**
 * They consult the rules of the run's own version. If the autopilot is asked for and cannot play, the
 * `cause` of the error is its refusal.
 */
export function pilotsFor(
  { settings, autopilot, isDemo }: RunSetup<SnakeTypes>,
  rulesVersion = FULL_RULEBOOK.version,
): Pilot<SnakeTypes>[] {
  const { players, opponents, strength, opening } = settings;
  const rules = rulesOf(inVersion(FULL_RULEBOOK, rulesVersion), settings);
  const standIns = range(isDemo ? players : 0).map((n) => new Opponent(rules, n, 'hard'));
  const rivals = range(opponents).map((n) => new Opponent(rules, players + n, strength));
  if (!autopilot) return [...standIns, ...rivals];
  const refusal = whyNoAutopilot(settings, MECHANICS);
  if (refusal) throw new RangeError(refusal.code, { cause: refusal });
  return [new Autopilot(rules, opening)];
}
