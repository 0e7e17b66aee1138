/** What a league and its game are called. Both come from its address, so they follow the language. */
import type { Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { gameAt } from '@app/catalogue/game-at';
import type { League, Leagues } from '@app/data/leagues/league';
import { scoreBoardOf } from '@app/data/runs/run-save';
import type { WithLevel } from '@app/screens/snake/level/with-level';
import { mixIn } from '@app/screens/snake/mix';
import { namedMixOf } from '@app/screens/snake/named-mixes';
import { levelDigest } from '@games/snake/level/formats/level-code';
import { switchMap } from 'rxjs';
import { injectRunNames } from '../../replays/run-names';

export interface LeagueNames {
  readonly title: string;
  readonly game: string;
}

/** An older league may hold a named mix's English name, or a description that has a dot in it. */
function isOwnMixName({ game, address }: League): boolean {
  if (address.mode !== 'custom' || !game || game.includes(' · ')) return false;
  return game !== namedMixOf(mixIn(address.query))?.storedName;
}

async function adventureTitleOf({ level }: WithLevel): Promise<string | undefined> {
  const { ADVENTURE_LEVELS, titleOfLevel } =
    await import('@app/catalogue/adventure/adventure-levels');
  const entry = ADVENTURE_LEVELS.find(
    (one) => one.level.name === level.name && levelDigest(one.level) === levelDigest(level),
  );
  return entry && titleOfLevel(entry);
}

async function gameNameOf(
  league: League,
  nameOf: ReturnType<typeof injectRunNames>,
): Promise<string> {
  if (isOwnMixName(league)) return league.game;
  const { screen, normalisedAddress: address } = await gameAt(league.address);
  const inAdventure = 'level' in screen ? await adventureTitleOf(screen as WithLevel) : undefined;
  return (
    inAdventure ??
    nameOf({ board: scoreBoardOf(screen.scoring), title: screen.title, address }).full
  );
}

/** An older league that was given no title has its game's English name for one. */
function namesOf({ title, game: stored }: League, game: string): LeagueNames {
  return { title: title && title !== stored ? title : game, game };
}

/** The function that it gives reads a signal. A game's name is empty until the game has loaded. */
export function injectLeagueNames(
  leagues: Signal<Leagues>,
): (id: string, league: League) => LeagueNames {
  const nameOf = injectRunNames();
  const entryOf = async ([id, league]: [string, League]): Promise<[string, string]> => [
    id,
    await gameNameOf(league, nameOf).catch(() => league.game || league.address.mode),
  ];
  const games = toSignal(
    toObservable(leagues).pipe(
      switchMap(async (all) => new Map(await Promise.all(Object.entries(all).map(entryOf)))),
    ),
  );
  return (id, league) => namesOf(league, games()?.get(id) ?? '');
}
