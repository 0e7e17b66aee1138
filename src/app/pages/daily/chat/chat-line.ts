/** A day's result as one line of text, to paste into a chat. */
import { targetsOf } from '@app/catalogue/daily/challenge';
import { medalFor, type Medal } from '@app/catalogue/daily/medals';
import { bestKeyOf, bestOn, wasScoredOnTime } from '@app/data/results/daily-bests';
import { dateOf, type Day } from '@app/data/results/day';
import type { Bests } from '@app/data/results/personal-results';
import { streakUpTo } from '@app/data/results/streak';
import { longDate } from '../../common/daily/day-words';
import { describeScore } from '../medals/medal-words';

const EMOJI: Readonly<Record<Medal, string>> = { bronze: '🥉', silver: '🥈', gold: '🥇' };

/** `href` is the address of any of the app's pages. */
export function chatLine(bests: Bests, day: Day, href: string): string {
  const best = bestOn(bests, day);
  const medal = medalFor(targetsOf(day), best);
  const streak = wasScoredOnTime(bests, day) ? streakUpTo(bests, day) : 0;
  return [
    `🐍 Snake Arcade daily challenge, ${longDate(day)}.`,
    medal && EMOJI[medal],
    describeScore(best, medal),
    best > (bests[bestKeyOf(day)] ?? 0) && 'Played after the day.',
    streak > 1 && `🔥 ${streak} days in a row.`,
    new URL(`#/daily?date=${dateOf(day)}`, href).href,
  ]
    .filter(Boolean)
    .join(' ');
}
