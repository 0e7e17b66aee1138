/** Stacker's three games, as the address, the menu and the page know them. */
import type { Query } from '@app/shared/address/param';
import type { StackerSettings } from '@games/stacker/types';

export const GAME_IDS = ['endless', 'sprint', 'two-minutes'] as const;
export type GameId = (typeof GAME_IDS)[number];

export interface StackerGame {
  readonly title: string;
  /** Its name beside the other two. */
  readonly label: string;
  readonly goal: string;
  readonly query: Query;
  readonly settings: StackerSettings;
}

export const STACKER_GAMES: Readonly<Record<GameId, StackerGame>> = {
  endless: {
    title: $localize`Stacker`,
    label: $localize`Endless`,
    goal: $localize`Fit the falling pieces into full rows to clear them. Every ten lines they fall faster.`,
    query: { game: undefined },
    settings: {},
  },
  sprint: {
    title: $localize`Stacker Sprint`,
    label: $localize`40 lines`,
    goal: $localize`Clear 40 lines as fast as you can. The pieces never speed up.`,
    query: { game: 'sprint' },
    settings: { goal: 'sprint' },
  },
  'two-minutes': {
    title: $localize`Two-Minute Stacker`,
    label: $localize`2 minutes`,
    goal: $localize`Score all that you can in two minutes. Four lines at once and T-spins pay the most.`,
    query: { game: 'two-minutes' },
    settings: { goal: 'twoMinutes' },
  },
};

/** The key of a game's record. It is the same for every handling. */
export function recordKeyOf(id: GameId): string {
  return `stacker?game=${id}`;
}
