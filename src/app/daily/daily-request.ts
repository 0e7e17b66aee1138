/** A day's challenge as something that the play area can run. */
import type { Replay } from '@engine/replay/replay';
import type { PlayRequest } from '../play/play.service';
import type { Screen } from '../play/screen';
import { customScreen } from '../screens/snake/custom';
import { queryOf } from '../screens/snake/mix';
import { challengeOf } from './challenge';
import { bestKeyOf, type Day } from './day';

/** Its address is the custom game's, so that a replay outlives any change to the daily lists. */
export function dailyRequest(day: Day): PlayRequest {
  const { seed, mix } = challengeOf(day);
  const custom = customScreen(mix);
  const growth = mix.growth > 1 ? ` Each bite adds ${mix.growth} segments.` : '';
  return {
    seed,
    occasion: 'daily',
    address: { mode: 'custom', query: queryOf(mix) },
    screen: {
      ...custom,
      title: 'Daily challenge',
      goal: custom.goal + growth,
      scoring: { kind: 'personalBest', key: bestKeyOf(day) },
      words: { best: 'Day’s best' },
      links: [],
      autopilot: undefined,
    },
  };
}

/** The day's screen if a run was of that day's challenge, so that a race against it counts too. */
export function dailyScreenFor(
  { seed, address }: Pick<Replay, 'seed' | 'address'>,
  day: Day,
): Screen | undefined {
  const daily = dailyRequest(day);
  const isSame = seed === daily.seed && JSON.stringify(address) === JSON.stringify(daily.address);
  return isSame ? daily.screen : undefined;
}
