/** The four games of a party's rotation. */
import type { GameId } from '@app/data/party/party';
import type { Mix } from '@games/snake/settings';

export interface PartyGame {
  readonly title: string;
  readonly goal: string;
  /** The id of the mechanic whose picture it has. */
  readonly picture: string;
  readonly mix: Partial<Mix>;
}

const BOARD = { width: 28, height: 18 };

export const PARTY_GAMES: Readonly<Record<GameId, PartyGame>> = {
  'last-alive': {
    title: $localize`Last alive`,
    goal: $localize`Be the last snake alive.`,
    picture: 'growth',
    mix: { ...BOARD, food: 4, growth: 3 },
  },
  // Nobody can be put out, so the food alone decides.
  'most-food': {
    title: $localize`Most food`,
    goal: $localize`Eat the most in a minute. Bumps do no harm.`,
    picture: 'food',
    mix: { ...BOARD, food: 6, edges: 'wrap', crash: 'pass', seconds: 60 },
  },
  'light-cycles': {
    title: $localize`Light cycles`,
    goal: $localize`Every snake leaves a wall. Be the last alive.`,
    picture: 'trail',
    mix: { ...BOARD, trail: true },
  },
  shrinking: {
    title: $localize`Shrinking board`,
    goal: $localize`The walls close in. Be the last alive.`,
    picture: 'shrink',
    mix: { ...BOARD, food: 4, growth: 2, shrink: true },
  },
};
