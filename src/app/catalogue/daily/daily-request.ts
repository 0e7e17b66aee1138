/** A day's challenge as a request for a session. */
import { bestKeyOf, lateKeyOf } from '@app/data/results/daily-bests';
import type { Day } from '@app/data/results/day';
import { chosenGame } from '@app/game/mode';
import type { Scoring } from '@app/game/scoring';
import { custom, customScreen } from '@app/screens/snake/custom';
import { queryOf } from '@app/screens/snake/mix';
import type { Contest, PlayRequest } from '@app/session/session-request';
import { lagoon } from '@app/stage/worlds/lagoon';
import { challengeOf, dayWithSeed } from './challenge';

/** The date line puts another player's calendar at most this far ahead. */
const MOST_DAYS_AHEAD = 2;

/** `isLate` is asked at each use, since one request serves runs before and after midnight. */
export function dailyContest(day: Day, isLate: () => boolean): Contest {
  return {
    title: $localize`Daily challenge`,
    goal: $localize`Eat as much as you can.`,
    bestLabel: $localize`Day’s best`,
    get scoring(): Scoring {
      return { kind: 'personalBest', key: isLate() ? lateKeyOf(day) : bestKeyOf(day) };
    },
  };
}

/** Its address is the custom game's, so that a replay needs nothing of the daily lists. */
export function dailyRequest(
  day: Day,
  contest = dailyContest(day, () => false),
): PlayRequest & { readonly kind: 'daily' } {
  const { seed, mix } = challengeOf(day);
  const screen = { ...customScreen(mix), world: lagoon };
  const game = chosenGame(custom, { mode: 'custom', query: queryOf(mix) }, screen);
  return { ...game, kind: 'daily', seed, contest };
}

/** The day whose challenge a game is, among those that have begun anywhere on Earth. */
export function dayOfGame(
  { seed, normalisedAddress }: Pick<PlayRequest, 'seed' | 'normalisedAddress'>,
  today: Day,
): Day | null {
  const day = dayWithSeed(seed, today + MOST_DAYS_AHEAD);
  return day !== null && dailyRequest(day).normalisedAddress === normalisedAddress ? day : null;
}
