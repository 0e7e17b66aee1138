/** Custom: any mix of Snake's settings, held in the address. */
import { defineMode } from '@app/game/mode';
import { snakeCount } from '@games/snake/core/settings';
import { settingsOf, type Mix } from '@games/snake/settings';
import { STEERING_KEYS } from '../steering';
import { MIXABLE_UIS } from './mechanics/all-mechanics';
import { turnedOn, type SnakeScreen } from './mechanics/in-play';
import { TURN_BASED_KEYS } from './mechanics/turn-based';
import { keyOf, MIX_PARAMS, problemsIn, queryOf } from './mix';
import { MixBriefing } from './mix-briefing';
import { worldOf } from './mix-world';
import { namedMixOf } from './named-mixes';
import { snakeScreen } from './snake-screen';

function hasRivals(mix: Mix): boolean {
  return snakeCount(mix) > 1;
}

/** With more mechanics than this, the autopilot's refusal would be too long to list them. */
const MOST_LISTED = 4;

/** The name of a named mix, or of a mix's only mechanic. */
export function titleOf(mix: Mix): string {
  const [first, second] = turnedOn(mix, MIXABLE_UIS);
  return namedMixOf(mix)?.name ?? (first && !second ? first.name : 'Custom');
}

export function customScreen(mix: Mix): SnakeScreen {
  const mechanics = turnedOn(mix, MIXABLE_UIS);
  const screen = snakeScreen(settingsOf(mix), {
    world: worldOf(mix),
    title: titleOf(mix),
    goal: hasRivals(mix) ? 'Be the last snake alive.' : 'Eat as much as you can.',
    briefing: mechanics.length > 0 ? MixBriefing : undefined,
    mechanics,
    scoring: { kind: hasRivals(mix) ? 'tally' : 'personalBest', key: keyOf(mix) },
    links: [{ label: 'Change the mix', path: '/custom', query: queryOf(mix) }],
  });
  const { autopilot } = screen;
  return autopilot?.refusal && mechanics.length > MOST_LISTED
    ? { ...screen, autopilot: { ...autopilot, refusal: 'The autopilot cannot play this mix.' } }
    : screen;
}

export const custom = defineMode({
  params: MIX_PARAMS,
  keys: { ...STEERING_KEYS, actions: [...STEERING_KEYS.actions, ...TURN_BASED_KEYS] },
  check: problemsIn,
  screen: customScreen,
});
