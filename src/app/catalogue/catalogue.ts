/** Every game on offer. The menu, the navigation, the scores and the key settings all read this. */
import type { Mode } from '@app/game/mode';
import { GLIDE_SPEEDS } from '@app/screens/glide/speeds';
import { classic } from '@app/screens/snake/classic';
import { CLASSIC_SPEEDS, COINS_SPEEDS } from '@app/screens/snake/speeds';
import type { Query } from '@app/shared/address/param';

const GROUPS = [
  { id: 'snake', title: $localize`:game|:Snake` },
  { id: 'more', title: $localize`More games` },
] as const;

export interface CatalogueEntry {
  /** The mode's id in `#/play/<id>`. */
  readonly id: string;
  /** Parameters that set this entry apart from another one of the same mode. */
  readonly query?: Query;
  /** The page that the menu opens, where it is not the game itself. */
  readonly page?: string;
  readonly title: string;
  readonly blurb: string;
  readonly group: (typeof GROUPS)[number]['id'];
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
    title: $localize`Classic`,
    blurb: $localize`Eat fruit, grow long, and don’t hit a wall or yourself.`,
    group: 'snake',
    picture: 'classic.svg',
    boards: CLASSIC_SPEEDS,
    // The app opens on Classic, so it comes with the first script and needs no second request.
    load: () => Promise.resolve(classic),
  },
  {
    id: 'party',
    page: '/party',
    title: $localize`Party`,
    blurb: $localize`Up to four players on one screen.`,
    group: 'snake',
    picture: 'party.svg',
    boards: 'none',
    load: async () => (await import('@app/screens/snake/party/party-mode')).partyMode,
  },
  {
    id: 'sprint',
    page: '/sprint',
    title: $localize`Sprint`,
    blurb: $localize`Race the clock, and beat your best time.`,
    group: 'snake',
    picture: 'sprint.svg',
    boards: 'none',
    load: async () => (await import('@app/screens/snake/sprint/sprint')).sprint,
  },
  {
    id: 'retro',
    title: $localize`Retro`,
    blurb: $localize`Snake as it used to be, in black, white and red.`,
    group: 'snake',
    picture: 'retro.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/snake/retro')).retro,
  },
  {
    id: 'coins',
    title: $localize`Coins`,
    blurb: $localize`Collect coins, and grab the bonus ones.`,
    group: 'snake',
    picture: 'coins.svg',
    boards: COINS_SPEEDS,
    load: async () => (await import('@app/screens/snake/coins')).coins,
  },
  {
    id: 'siege',
    title: $localize`Siege`,
    blurb: $localize`Grow long, then box yourself in to win.`,
    group: 'snake',
    picture: 'siege.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/snake/siege')).siege,
  },
  {
    id: 'glide',
    title: $localize`Glide`,
    blurb: $localize`Snake with no grid: turn wherever you like.`,
    group: 'snake',
    picture: 'glide.svg',
    boards: GLIDE_SPEEDS,
    load: loadGlide,
  },
  {
    id: 'glide',
    query: { players: '2' },
    title: $localize`Two Player`,
    blurb: $localize`Play a friend. The last snake alive wins.`,
    group: 'snake',
    picture: 'two-player.svg',
    boards: 'none',
    load: loadGlide,
  },
  {
    id: 'custom',
    page: '/custom',
    title: $localize`Custom`,
    blurb: $localize`Make your own game with mazes, portals and more.`,
    group: 'snake',
    picture: 'custom.svg',
    boards: 'none',
    load: async () => (await import('@app/screens/snake/custom')).custom,
  },
  {
    id: 'level',
    page: '/editor',
    title: $localize`Level editor`,
    blurb: $localize`Draw your own level, and send it to a friend.`,
    group: 'snake',
    picture: 'editor.svg',
    boards: 'none',
    load: async () => (await import('@app/screens/snake/level/level-mode')).levelMode,
  },
  {
    id: 'breaker',
    title: $localize`Breaker`,
    blurb: $localize`Bounce the ball and smash every brick.`,
    group: 'more',
    picture: 'breaker.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/breaker/breaker')).breaker,
  },
  {
    id: 'stacker',
    title: $localize`Stacker`,
    blurb: $localize`Fit the falling blocks into full rows.`,
    group: 'more',
    picture: 'stacker.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/stacker/stacker')).stacker,
  },
  {
    id: 'escape',
    title: $localize`:game|:Escape`,
    blurb: $localize`Trick the robots into crashing into each other.`,
    group: 'more',
    picture: 'escape.svg',
    boards: 'one',
    load: async () => (await import('@app/screens/escape/escape')).escape,
  },
];

export const MODE_IDS: readonly string[] = [...new Set(CATALOGUE.map(({ id }) => id))];

/** The entries under their headings. */
export const SECTIONS = GROUPS.map(({ id, title }) => ({
  title,
  entries: CATALOGUE.filter(({ group }) => group === id),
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
