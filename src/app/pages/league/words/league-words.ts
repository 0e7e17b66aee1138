/** How a league's results are written, on the page and in its CSV file. */
import type { League, Ranking, Result } from '@app/data/leagues/league';
import { standingsOf } from '@app/data/leagues/standings';
import type { CsvCell } from '@app/shared/files/csv';
import { exactTime } from '@app/shared/formatting/clock-time';
import { formatNumber } from '@app/shared/formatting/numbers';
import { linkTo } from '../../common/sharing/replay-link';

export const RANKING_SENTENCES: Readonly<Record<Ranking, string>> = {
  score: $localize`The highest score leads.`,
  win: $localize`A win comes first, then the score, and then the time.`,
  time: $localize`The fastest finish leads.`,
};

/** The figure that a row is ranked by. */
export function resultOf({ score, ms, isWon }: Result, ranking: Ranking): string {
  const points = formatNumber(score);
  if (ranking === 'score') return points;
  if (!isWon)
    return ranking === 'time'
      ? $localize`Unfinished, score ${points}:score:`
      : $localize`Lost, score ${points}:score:`;
  return ranking === 'time' ? exactTime(ms) : $localize`Won, score ${points}:score:`;
}

/** They are the same in every language, so that one spreadsheet can take any league's. */
export function csvRowsOf(league: League, href: string): CsvCell[][] {
  const rows = standingsOf(league).map(({ rank, name, score, ms, isWon, code }) => {
    const link = code && linkTo(code, href, name);
    return [rank, name, score, ms / 1000, isWon ? 'yes' : 'no', link ?? ''];
  });
  return [['Rank', 'Name', 'Score', 'Seconds', 'Won', 'Replay'], ...rows];
}

/** A file's name without its ending, such as `league-class-3b`. */
export function leagueFileName(text: string): string {
  return ['league', ...(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])].join('-');
}
