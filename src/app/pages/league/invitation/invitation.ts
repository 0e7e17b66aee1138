/** The link that invites players to a league: its game's own address, with the seed and the title. */
import { gameAt, type GameAtAddress } from '@app/catalogue/game-at';
import type { League, Ranking } from '@app/data/leagues/league';
import { openingProblemOf } from '@app/game/replay-problems';
import type { Screen } from '@app/game/screen';
import { appLink } from '@app/shared/address/app-link';
import { numberParam, readParams, type Query } from '@app/shared/address/param';
import { isolate } from '@app/shared/language/isolate';
import { MAX_SEED, type Seed } from '@engine/random';
import type { Address } from '@engine/replay/replay';
import { escaped } from '../../common/sharing/replay-link';

export const MAX_TITLE_LENGTH = 60;
export const SEED_PARAMS = { seed: numberParam([0, MAX_SEED], null) };

export type Invitation = Pick<League, 'title' | 'address' | 'seed'>;

/** `end` shows that the link is whole. One that was cut short could open another game or seed. */
export function invitationQueryOf({ title, address, seed }: Invitation): Record<string, string> {
  return { ...address.query, title, seed: String(seed), end: '1' };
}

export function invitationLink(invitation: Invitation, href: string): string {
  const query = Object.entries(invitationQueryOf(invitation)).map(
    ([name, value]) => `${name}=${name === 'title' ? escaped(value) : encodeURIComponent(value)}`,
  );
  return appLink(href, `/league/play/${invitation.address.mode}?${query.join('&')}`);
}

export function definedIn(query: Query): Address['query'] {
  return Object.fromEntries(
    Object.entries(query).flatMap(([name, text]) => (text ? [[name, text]] : [])),
  );
}

/** The game at an address, or else a sentence that says why a league cannot play it. */
export async function leagueGameAt(address: Address): Promise<GameAtAddress | string> {
  try {
    const game = await gameAt(address);
    const { people, players } = game.screen;
    return (people ?? players?.length ?? 1) > 1
      ? $localize`A league needs a game for one person.`
      : game;
  } catch (error) {
    const problem = openingProblemOf(error);
    if (problem.code === 'unknownMode')
      return $localize`There is no game called “${isolate(problem.mode)}:name:”.`;
    return problem.code === 'badAddress'
      ? $localize`The link has a wrong value for “${problem.parameter}:name:”.`
      : $localize`The game could not be loaded. Check the connection, and reload the page.`;
  }
}

export type OpenedInvitation = GameAtAddress & { readonly title: string; readonly seed: Seed };

/** The game of an invitation, or else a sentence that says what is wrong with it. */
export async function openInvitation(
  mode: string,
  query: Query,
): Promise<OpenedInvitation | string> {
  const { values, problems } = readParams(SEED_PARAMS, query);
  if (query['end'] === undefined) return $localize`The link is cut off. Ask for the whole of it.`;
  if (values.seed === null) return problems[0]?.message ?? $localize`The link has no seed.`;
  const game = await leagueGameAt({ mode, query: definedIn(query) });
  const title = (query['title'] ?? '').slice(0, MAX_TITLE_LENGTH);
  return typeof game === 'string' ? game : { ...game, title, seed: values.seed };
}

/** A finish line makes the time count. In a level or against rivals, a win counts before points. */
export function rankingOf({ course, scoring, players }: Screen, { mode }: Address): Ranking {
  if (course ?? (scoring.kind === 'personalBest' && 'finishMsOf' in scoring)) return 'time';
  return players || mode === 'level' ? 'win' : 'score';
}
