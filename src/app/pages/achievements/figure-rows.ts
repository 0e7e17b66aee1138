/** The lifetime figures in words: those of all games together, and of each. */
import { entryFor, MODE_IDS, pathOf } from '@app/catalogue/catalogue';
import type { Figures, FiguresByGame } from '@app/data/progress/figures';
import { NO_FIGURES, totalOf } from '@app/data/progress/figures';
import { formatNumber } from '@app/shared/formatting/numbers';

export interface FigureRow {
  readonly label: string;
  readonly value: string;
}

interface CountedGame {
  readonly id: string;
  readonly title: string;
  readonly path: string;
  /** A file in `public/pictures`. */
  readonly picture: string;
}

export interface GameFigures extends CountedGame {
  /** Empty for a game that has not been played. */
  readonly rows: readonly FigureRow[];
}

const FURTHER_GAMES: readonly CountedGame[] = [
  { id: 'daily', title: $localize`Daily challenge`, path: '/daily', picture: 'daily.svg' },
  {
    id: 'level',
    title: $localize`Adventure and levels`,
    path: '/adventure',
    picture: 'adventure.svg',
  },
];

const GAMES: readonly CountedGame[] = [
  ...MODE_IDS.filter((id) => !FURTHER_GAMES.some((game) => game.id === id)).flatMap((id) => {
    const entry = entryFor(id, {});
    return entry ? { id, title: entry.title, path: pathOf(entry), picture: entry.picture } : [];
  }),
  ...FURTHER_GAMES,
];

const SIXTY = 60;

/** "45 s", "12 min", "3 h 5 min". */
export function timePlayed(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / SIXTY);
  if (minutes === 0) return $localize`${seconds}:seconds: s`;
  const hours = Math.floor(minutes / SIXTY);
  return hours > 0
    ? $localize`${formatNumber(hours)}:hours: h ${minutes % SIXTY}:minutes: min`
    : $localize`${minutes}:minutes: min`;
}

function row(label: string, value = 0): FigureRow {
  return { label, value: formatNumber(value) };
}

function sharedRows({ counts, peaks }: Figures): FigureRow[] {
  return [
    row($localize`Games played`, counts.games),
    { label: $localize`Time played`, value: timePlayed(counts.ms ?? 0) },
    row($localize`Foods eaten`, counts.foods),
    row($localize`Longest snake`, peaks.length),
    row($localize`Wins against the computer`, counts.botWins),
    row($localize`Lines cleared`, counts.lines),
    row($localize`Bricks smashed`, counts.bricks),
    row($localize`Robots wrecked`, counts.robots),
  ];
}

export function overallRows(figures: FiguresByGame): FigureRow[] {
  return sharedRows(totalOf(Object.values(figures)));
}

function gameRows(figures: Figures): FigureRow[] {
  const { counts, peaks } = figures;
  if (!counts.ms) return [];
  return [
    ...sharedRows(figures),
    row($localize`Levels won`, counts.levelsWon),
    row($localize`Ghosts beaten`, counts.ghostsBeaten),
    row($localize`Highest score`, peaks.score),
  ].filter(({ value }) => value !== '0');
}

/** The games that have been played come first. */
export function gameFigures(figures: FiguresByGame): GameFigures[] {
  return GAMES.map((game) => ({ ...game, rows: gameRows(figures[game.id] ?? NO_FIGURES) })).sort(
    (a, b) => Math.sign(b.rows.length) - Math.sign(a.rows.length),
  );
}
