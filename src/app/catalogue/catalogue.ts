/** Every game on offer. The menu, the navigation, the scores and the key settings all read this. */
import type { Mode } from '@app/game/mode';
import { GLIDE_SPEEDS } from '@app/screens/glide/speeds';
import { classic } from '@app/screens/snake/classic';
import { CLASSIC_SPEEDS, COINS_SPEEDS } from '@app/screens/snake/speeds';
import type { Query } from '@app/shared/address/param';

export const GROUPS = ['Snake', 'More games'] as const;

export interface CatalogueEntry {
  /** The mode's id in `#/play/<id>`. */
  readonly id: string;
  /** Parameters that set this entry apart from another one of the same mode. */
  readonly query?: Query;
  /** The page that the menu opens, where it is not the game itself. */
  readonly page?: string;
  readonly title: string;
  readonly blurb: string;
  readonly group: (typeof GROUPS)[number];
  /** A file in `public/pictures`, which `npm run pictures` draws. */
  readonly picture: string;
  /** Its top tens: one per label of a speed, with the id `<id>-<speed>`, or just one, or none. */
  readonly boards: Readonly<Record<string, string>> | 'one' | 'none';
  readonly load: () => Promise<Mode>;
}

const loadGlide = async (): Promise<Mode> => (await import('@app/screens/glide/glide')).glide;

export const CATALOGUE: readonly CatalogueEntry[] = [
  {
    id: 'classic',
    title: 'Classic',
    blurb: 'Eat fruit, grow long, and don’t hit a wall or yourself.',
    group: 'Snake',
    picture: 'classic.svg',
    boards: CLASSIC_SPEEDS,
    // The app opens on Classic, so it comes with the first script and needs no second request.
    load: () => Promise.resolve(classic),
  },
  {
    id: 'party',
    page: '/party',
    title: 'Party',
    blurb: 'Up to four players on one screen.',
    group: 'Snake',
    picture: 'party.svg',
    boards: 'none',
    load: async () => (await import('@app/screens/snake/party/party-mode')).partyMode,
  },
  {
    id: 'sprint',
    page: '/sprint',
    title: 'Sprint',
    blurb: 'Race the clock, and beat your best time.',
    group: 'Snake',
    picture: 'sprint.svg',
    boards: 'none',
    load: async () => (await import('@app/screens/snake/sprint/sprint')).sprint,
  },
  {
    id: 'retro',
    title: 'Retro',
    blurb: 'Snake as it used to be, in black, white and red.',
    group: 'Snake',
    picture: 'retro.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/snake/retro')).retro,
  },
  {
    id: 'coins',
    title: 'Coins',
    blurb: 'Collect coins, and grab the bonus ones.',
    group: 'Snake',
    picture: 'coins.svg',
    boards: COINS_SPEEDS,
    load: async () => (await import('@app/screens/snake/coins')).coins,
  },
  {
    id: 'siege',
    title: 'Siege',
    blurb: 'Grow long, then box yourself in to win.',
    group: 'Snake',
    picture: 'siege.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/snake/siege')).siege,
  },
  {
    id: 'glide',
    title: 'Glide',
    blurb: 'Snake with no grid: turn wherever you like.',
    group: 'Snake',
    picture: 'glide.svg',
    boards: GLIDE_SPEEDS,
    load: loadGlide,
  },
  {
    id: 'glide',
    query: { players: '2' },
    title: 'Two Player',
    blurb: 'Play a friend. The last snake alive wins.',
    group: 'Snake',
    picture: 'two-player.svg',
    boards: 'none',
    load: loadGlide,
  },
  {
    id: 'custom',
    page: '/custom',
    title: 'Custom',
    blurb: 'Make your own game with mazes, portals and more.',
    group: 'Snake',
    picture: 'custom.svg',
    boards: 'none',
    load: async () => (await import('@app/screens/snake/custom')).custom,
  },
  {
    id: 'level',
    page: '/editor',
    title: 'Level editor',
    blurb: 'Draw your own level, and send it to a friend.',
    group: 'Snake',
    picture: 'editor.svg',
    boards: 'none',
    load: async () => (await import('@app/screens/snake/level/level-mode')).levelMode,
  },
  {
    id: 'breaker',
    title: 'Breaker',
    blurb: 'Bounce the ball and smash every brick.',
    group: 'More games',
    picture: 'breaker.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/breaker/breaker')).breaker,
  },
  {
    id: 'stacker',
    title: 'Stacker',
    blurb: 'Fit the falling blocks into full rows.',
    group: 'More games',
    picture: 'stacker.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/stacker/stacker')).stacker,
  },
  {
    id: 'escape',
    title: 'Escape',
    blurb: 'Trick the robots into crashing into each other.',
    group: 'More games',
    picture: 'escape.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/escape/escape')).escape,
  },
];

export const MODE_IDS: readonly string[] = [...new Set(CATALOGUE.map(({ id }) => id))];

/** The entries under their headings. */
export const SECTIONS = GROUPS.map((title) => ({
  title,
  entries: CATALOGUE.filter(({ group }) => group === title),
})).filter(({ entries }) => entries.length > 0);

export function pathOf({ id, page }: CatalogueEntry): string {
  return page ?? `/play/${id}`;
}

/** The entry that an address belongs to. Where two fit, the later is the more specific. */
export function entryFor(modeId: string, query: Query): CatalogueEntry | undefined {
  return CATALOGUE.findLast(
    ({ id, query: own = {} }) =>
      id === modeId && Object.entries(own).every(([name, value]) => query[name] === value),
  );
}
