/** What each round of a party plays, and the request that opens it. */
import { roundSeedOf } from '@app/data/party/match';
import type { GameId, Party, Plan, Seats } from '@app/data/party/party';
import { chosenGame } from '@app/game/mode';
import { boardCornerAt } from '@app/screens/crowd-steering';
import { pictureOf } from '@app/screens/snake/mechanics/picture';
import { tilesIn } from '@app/screens/snake/mechanics/tiles';
import { mixIn, queryOf, type Mix } from '@app/screens/snake/mix';
import { namedMixOf } from '@app/screens/snake/named-mixes';
import { PARTY_GAMES } from '@app/screens/snake/party/games';
import {
  isStockMixName,
  isStockName,
  mixNameInWords,
  type KeptName,
} from '@app/screens/snake/party/names';
import {
  goalOfMix,
  MAX_LABEL_LENGTH,
  PARTY_MODE_ID,
  partyMode,
} from '@app/screens/snake/party/party-mode';
import type { PlayRequest } from '@app/session/session-request';
import type { Query } from '@app/shared/address/param';
import { itemAt, range } from '@engine/lists';
import type { Seed } from '@engine/random';
import { CORNER_PLACES } from '@games/snake/mechanics/shared/corner-setting';
import { CLASSIC_TICKS } from '@games/snake/presets';
import { DEFAULT_MIX } from '@games/snake/settings';
import { playableIn } from '../../custom/mix-edits';

export interface RoundGame {
  readonly id: GameId | 'mix';
  readonly title: string;
  readonly goal: string;
  /** The address of a square image. */
  readonly picture: string;
  readonly mix: Mix;
}

export interface Round {
  /** From 1. */
  readonly number: number;
  readonly seed: Seed;
  readonly game: RoundGame;
  /** The seat of each player of the game. */
  readonly lineUp: readonly number[];
  readonly request: PlayRequest;
}

export function rotationGame(id: GameId, speed: Plan['speed']): RoundGame {
  const { picture, mix, ...words } = PARTY_GAMES[id];
  const tick = CLASSIC_TICKS[speed];
  return { id, ...words, picture: pictureOf(picture), mix: { ...DEFAULT_MIX, ...mix, tick } };
}

type PlannedMix = NonNullable<Plan['mix']>;

function keptNameOf({ name, query }: PlannedMix): KeptName {
  return { name, isTyped: namedMixOf(mixIn(query))?.storedName !== name };
}

/** It leaves out whatever cannot be played with rivals. */
export function mixGame(planned: PlannedMix): RoundGame {
  const { query } = planned;
  const mix = playableIn({ ...query, players: '2', opponents: undefined });
  const [tile] = tilesIn(mix, namedMixOf(playableIn(query))?.lead);
  const picture = tile?.picture ?? pictureOf('food');
  return {
    id: 'mix',
    title: mixNameInWords(keptNameOf(planned)),
    goal: goalOfMix(mix),
    picture,
    mix,
  };
}

/** The game of a round, counted from 0. */
export function gameOfRound({ plan, match }: Party, index: number): RoundGame {
  if (plan.mix) return mixGame(plan.mix);
  const place = ((match?.firstGame ?? 0) + index) % plan.games.length;
  return rotationGame(itemAt(plan.games, place), plan.speed);
}

/** The rules give the first snakes to people, and the rest to bots. */
export function lineUpOf(seats: Seats): number[] {
  const taken = range(seats.length).filter((at) => seats[at]);
  return [...taken.filter((at) => seats[at]?.device), ...taken.filter((at) => !seats[at]?.device)];
}

/** Each snake starts in the corner of the board that is seen next to its seat. */
function cornersFor(lineUp: readonly number[], isTurned: boolean): string {
  const order = new Set([...lineUp, ...CORNER_PLACES.keys()]);
  return [...order].map((at) => boardCornerAt(itemAt(CORNER_PLACES, at), isTurned)).join('');
}

function playersQuery({ seats, plan, match }: Party): Query {
  const lineUp = lineUpOf(seats);
  const people = seats.filter((seat) => seat?.device).length;
  const looks = lineUp.flatMap((at, player) => [
    [`name${player + 1}`, seats[at]?.name] as const,
    [`colour${player + 1}`, seats[at]?.colour] as const,
  ]);
  return {
    players: String(people),
    opponents: String(lineUp.length - people),
    strength: people < lineUp.length ? plan.strength : undefined,
    corners: cornersFor(lineUp, match?.round?.isTurned ?? false),
    ...Object.fromEntries(looks),
  };
}

/** The parameters whose text would be translated, were it not marked as a player's own. */
function typedIn({ seats, plan: { mix } }: Party): string {
  const names = lineUpOf(seats).flatMap((at, player) => {
    const seat = seats[at];
    return seat && seat.name === seat.ownName && isStockName(seat.name) ? `name${player + 1}` : [];
  });
  const isOwnMix = mix && isStockMixName(mix.name) && keptNameOf(mix).isTyped;
  return [...names, ...(isOwnMix ? ['label'] : [])].join('.');
}

/** It is the same in every language. */
function queryOfRound(party: Party, index: number): Query {
  const game = gameOfRound(party, index);
  return {
    ...queryOf(game.mix),
    ...playersQuery(party),
    round: String(index + 1),
    game: game.id,
    label: party.plan.mix?.name.slice(0, MAX_LABEL_LENGTH) || undefined,
    typed: typedIn(party) || undefined,
  };
}

/** Why a round ended, counted from 0. Empty for a result that has no outcome. */
export function storyOfRound(party: Party, index: number): string {
  const outcome = party.match?.results[index]?.outcome;
  return (outcome && partyMode.open(queryOfRound(party, index)).screen?.explain(outcome)) ?? '';
}

/** The round that has begun and not ended, if there is one. */
export function roundOf(party: Party): Round | null {
  const seed = roundSeedOf(party.match);
  if (!party.match || seed === null) return null;
  const index = party.match.results.length;
  const [game, query] = [gameOfRound(party, index), queryOfRound(party, index)];
  const { screen } = partyMode.open(query);
  if (!screen) return null;
  // The seats' devices steer, in place of the screen's own controls.
  const seated = { ...screen, controls: { list: [], hints: [], touchHint: '' } };
  const chosen = chosenGame(partyMode, { mode: PARTY_MODE_ID, query }, seated);
  const request: PlayRequest = { ...chosen, kind: 'play', seed };
  return { number: index + 1, seed, game, lineUp: lineUpOf(party.seats), request };
}
