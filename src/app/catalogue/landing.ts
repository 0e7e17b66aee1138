/** Where the bare address leads: to the game that was last started, or else to Classic. */
import { inject } from '@angular/core';
import { Router, type UrlTree } from '@angular/router';
import { LastGameService } from '@app/data/last-game/last-game.service';
import { chosenGame } from '@app/game/mode';
import type { Address } from '@engine/replay/replay';
import { entryFor } from './catalogue';

const FIRST_GAME = 'play/classic';

/** Null if it no longer opens a game, or the game cannot be loaded. */
async function checked(address: Address): Promise<Address | null> {
  const mode = await entryFor(address.mode, address.query)
    ?.load()
    .catch(() => undefined);
  const screen = mode?.open(address.query).screen;
  return mode && screen ? chosenGame(mode, address, screen).address : null;
}

/** Runs in an injection context. */
export async function landing(): Promise<string | UrlTree> {
  const [last, router] = [inject(LastGameService).read(), inject(Router)];
  if (typeof last === 'string') return `/${last}`;
  const address = last && (await checked(last));
  return address
    ? router.createUrlTree(['/play', address.mode], { queryParams: address.query })
    : FIRST_GAME;
}
