/** Custom: any mix of Snake's settings, held in the address. */
import { defineMode } from '@app/game/mode';
import { STEERING_KEYS } from '../steering';
import { clashesIn, keyOf, MIX_PARAMS, queryOf, settingsOf, type Mix } from './mix';
import { snakeScreen, type SnakeScreen } from './snake-screen';

function hasRivals({ players, opponents }: Mix): boolean {
  return players + opponents > 1;
}

/** The goal, then a few words on each rule that differs from Classic's. */
export function goalOf(mix: Mix): string {
  return [
    hasRivals(mix) ? 'Be the last snake alive.' : 'Eat as much as you can.',
    mix.edges === 'wrap' && 'Edges wrap.',
    mix.accelerate && 'Food speeds you up.',
    mix.bonus !== 'off' && 'Stars are worth three.',
    mix.bricks !== 'off' && 'Bricks keep landing.',
    mix.portals && 'Eat a number to come out of its twin.',
    mix.poison && 'Crosses are poison.',
    mix.crash === 'stop' && 'A crash only stops you, until you are boxed in.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function customScreen(mix: Mix): SnakeScreen {
  return snakeScreen(settingsOf(mix), {
    title: 'Custom',
    goal: goalOf(mix),
    scoring: { kind: hasRivals(mix) ? 'tally' : 'personalBest', key: keyOf(mix) },
    links: [{ label: 'Change the mix', path: '/custom', query: queryOf(mix) }],
  });
}

export const custom = defineMode({
  params: MIX_PARAMS,
  keys: STEERING_KEYS,
  check: clashesIn,
  screen: customScreen,
});
