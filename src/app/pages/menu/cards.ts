/** What the menu's cards show: a game, and how the player stands in it. */
import { entryFor, pathOf, type CatalogueEntry } from '@app/catalogue/catalogue';
import { boardsOf } from '@app/catalogue/score-boards';
import { pointsText } from '@app/data/leaderboard/points-text';
import { bestOn } from '@app/data/results/daily-bests';
import type { Day } from '@app/data/results/day';
import { streakOn } from '@app/data/results/streak';
import type { Bests, Tallies } from '@app/data/results/personal-results';
import { timeOf, type SprintRecords } from '@app/data/sprints/sprint-records';
import { recordKeyOf, STACKER_GAMES } from '@app/screens/stacker/stacker-games';
import type { Query } from '@app/shared/address/param';
import { exactTime } from '@app/shared/formatting/clock-time';
import { icu } from '@app/shared/formatting/icu';
import { formatNumber } from '@app/shared/formatting/numbers';

export interface CardFace {
  readonly title: string;
  readonly blurb: string;
  /** A file in `public/pictures`. */
  readonly picture: string;
  /** A few words on the player's results, or none where there are none. */
  readonly standing: string;
}

export interface Card extends CardFace {
  readonly path: string;
  readonly query?: Query;
}

export interface Records {
  readonly bests: Bests;
  readonly tallies: Tallies;
  readonly sprints: SprintRecords;
  readonly bestOnBoard: (boardId: string) => number;
}

/** Slow enough, and with enough to eat, to be fun at the first try. In the order of a mix's key. */
export const COMPUTER_QUERY = {
  tick: '150',
  edges: 'wrap',
  food: '3',
  opponents: '1',
  strength: 'easy',
};

/** `best` is a score or a time. */
export function bestLabel(best: string): string {
  return $localize`Best ${best}:best:`;
}

function bestWords(scores: readonly number[]): string {
  const best = scores.reduce((highest, score) => Math.max(highest, score), 0);
  return best > 0 ? bestLabel(formatNumber(best)) : '';
}

/** The wins of two players, over several tallies. */
function winWords(tallies: Tallies, counts: (key: string) => boolean): string {
  const counted = Object.entries(tallies).filter(([key]) => counts(key));
  const wins = [0, 1].map((player) =>
    counted.reduce((sum, [, tally]) => sum + (tally.wins[player] ?? 0), 0),
  );
  return wins.some(Boolean) ? $localize`Wins ${wins.join(' – ')}:tally:` : '';
}

function sprintWords(sprints: SprintRecords, prefix: string): string {
  const { length } = Object.keys(sprints).filter(
    (key) => key.startsWith(prefix) && sprints[key]?.best,
  );
  return length > 0
    ? icu($localize`:best times|:{count, plural, one {# record} other {# records}}`, {
        count: length,
      })
    : '';
}

/** An entry with no top ten has personal bests, sprint records or tallies, whose keys start with its id. */
function standingIn(entry: CatalogueEntry, records: Records): string {
  const { bests, tallies, sprints, bestOnBoard } = records;
  if (entry.boards !== 'none') return bestWords(boardsOf(entry).map(({ id }) => bestOnBoard(id)));
  const mixes = Object.entries(bests).filter(([key]) => key.startsWith(`${entry.id}?`));
  return (
    bestWords(mixes.map(([, points]) => points)) ||
    sprintWords(sprints, `${entry.id}?`) ||
    winWords(tallies, (key) => key.startsWith(`${entry.id}-`))
  );
}

export function gameCard(entry: CatalogueEntry, records: Records): Card {
  const { title, blurb, picture, query } = entry;
  return {
    title,
    blurb,
    picture,
    query,
    path: pathOf(entry),
    standing: standingIn(entry, records),
  };
}

/** Stacker's two games against the clock, which follow its own card. */
export function stackerCards({ bests, sprints }: Records): Card[] {
  const fastest = sprints[recordKeyOf('sprint')]?.best;
  const card = (id: 'sprint' | 'two-minutes', blurb: string, standing: string): Card => {
    const { title, query } = STACKER_GAMES[id];
    return { title, blurb, picture: `stacker-${id}.svg`, path: '/play/stacker', query, standing };
  };
  return [
    card(
      'sprint',
      $localize`Clear 40 lines as fast as you can.`,
      fastest ? bestLabel(exactTime(timeOf(fastest))) : '',
    ),
    card(
      'two-minutes',
      $localize`Score all you can before time is up.`,
      bestWords([bests[recordKeyOf('two-minutes')] ?? 0]),
    ),
  ];
}

export function adventureCard(stars: number): Card {
  return {
    title: $localize`Adventure`,
    blurb: $localize`Win the stars of 48 levels in six worlds.`,
    picture: 'adventure.svg',
    path: '/adventure',
    standing:
      stars > 0
        ? icu($localize`{count, plural, one {# star} other {# stars}}`, { count: stars })
        : '',
  };
}

export function dailyCard({ bests }: Records, today: Day): Card {
  const [best, streak] = [bestOn(bests, today), streakOn(bests, today)];
  const streakWords =
    streak > 0
      ? icu($localize`{count, plural, one {#-day streak} other {#-day streak}}`, { count: streak })
      : '';
  return {
    title: $localize`Daily challenge`,
    blurb: $localize`A new board every day, the same for everyone.`,
    picture: 'daily.svg',
    path: '/daily',
    standing: best > 0 ? $localize`Today ${pointsText(best)}:score:` : streakWords,
  };
}

export function computerCard({ tallies }: Records): Card {
  const ownKey = `custom?${new URLSearchParams(COMPUTER_QUERY).toString()}`;
  return {
    title: $localize`Play the computer`,
    blurb: $localize`Cut off its snake before it traps yours.`,
    picture: 'computer.svg',
    path: '/play/custom',
    query: COMPUTER_QUERY,
    standing: winWords(tallies, (key) => key === ownKey),
  };
}

/** The picture of the game at a run's normalised address, which a daily challenge does not have. */
export function pictureAt(address: string): string {
  const [mode = '', search] = address.split('?');
  const query = Object.fromEntries(new URLSearchParams(search));
  if (query['opponents']) return 'computer.svg';
  return entryFor(mode, query)?.picture ?? 'daily.svg';
}
