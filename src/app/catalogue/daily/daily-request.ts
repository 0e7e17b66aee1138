/** A day's challenge as something that the play area can run. */
import { bestKeyOf, type Day } from '@app/data/results/day';
import type { Screen } from '@app/game/screen';
import { customScreen } from '@app/screens/snake/custom';
import { queryOf } from '@app/screens/snake/mix';
import type { PlayRequest } from '@app/session/game-session';
import type { Replay } from '@engine/replay/replay';
import { challengeOf } from './challenge';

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
