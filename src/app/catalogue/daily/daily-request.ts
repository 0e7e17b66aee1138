/** A day's challenge as a request for a session. */
import { bestKeyOf, type Day } from '@app/data/results/day';
import { chosenGame } from '@app/game/mode';
import { custom, customScreen } from '@app/screens/snake/custom';
import { queryOf } from '@app/screens/snake/mix';
import type { Contest, PlayRequest } from '@app/session/session-request';
import { lagoon } from '@app/stage/worlds/lagoon';
import { challengeOf } from './challenge';

/** Its address is the custom game's, so that a replay outlives any change to the daily lists. */
export function dailyRequest(day: Day): PlayRequest & { readonly kind: 'daily' } {
  const { seed, mix } = challengeOf(day);
  const screen = { ...customScreen(mix), world: lagoon };
  const game = chosenGame(custom, { mode: 'custom', query: queryOf(mix) }, screen);
  const contest: Contest = {
    title: 'Daily challenge',
    goal: game.screen.goal,
    scoring: { kind: 'personalBest', key: bestKeyOf(day) },
    bestLabel: 'Day’s best',
  };
  return { ...game, kind: 'daily', seed, contest };
}

/** The day's contest, if a game is that day's challenge. A race against such a run counts for it. */
export function dailyContestFor(
  { seed, normalisedAddress }: Pick<PlayRequest, 'seed' | 'normalisedAddress'>,
  day: Day,
): Contest | null {
  const daily = dailyRequest(day);
  return seed === daily.seed && normalisedAddress === daily.normalisedAddress
    ? daily.contest
    : null;
}
