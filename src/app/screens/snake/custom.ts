/** Custom: any mix of Snake's settings, held in the address. */
import { defineMode } from '@app/game/mode';
import { candyland } from '@app/stage/worlds/candyland';
import { jungle } from '@app/stage/worlds/jungle';
import { snakeCount } from '@games/snake/core/settings';
import { settingsOf, type Mix } from '@games/snake/settings';
import { STEERING_KEYS } from '../steering';
import { MIXABLE_UIS } from './mechanics/all-mechanics';
import { turnedOn, type SnakeScreen } from './mechanics/in-play';
import { sentenceIn } from './mechanics/tiles';
import { TURN_BASED_KEYS } from './mechanics/turn-based';
import { keyOf, MIX_PARAMS, problemsIn, queryOf } from './mix';
import { snakeScreen } from './snake-screen';

function hasRivals(mix: Mix): boolean {
  return snakeCount(mix) > 1;
}

/** The goal, then the sentence of each mechanic that is on. */
export function goalOf(mix: Mix): string {
  const goal = hasRivals(mix) ? 'Be the last snake alive.' : 'Eat as much as you can.';
  const sentences = turnedOn(mix, MIXABLE_UIS).flatMap((ui) =>
    hasRivals(mix) ? [sentenceIn(mix, ui), ui.rivalsSentence] : sentenceIn(mix, ui),
  );
  return [goal, ...sentences].filter(Boolean).join(' ');
}

export function customScreen(mix: Mix): SnakeScreen {
  return snakeScreen(settingsOf(mix), {
    world: mix.opponents > 0 ? jungle : candyland,
    title: 'Custom',
    goal: goalOf(mix),
    mechanics: turnedOn(mix, MIXABLE_UIS),
    scoring: { kind: hasRivals(mix) ? 'tally' : 'personalBest', key: keyOf(mix) },
    links: [{ label: 'Change the mix', path: '/custom', query: queryOf(mix) }],
  });
}

export const custom = defineMode({
  params: MIX_PARAMS,
  keys: { ...STEERING_KEYS, actions: [...STEERING_KEYS.actions, ...TURN_BASED_KEYS] },
  check: problemsIn,
  screen: customScreen,
});
