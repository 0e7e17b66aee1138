/** A day's result as one line of text, to paste into a chat. */
import { targetsOf } from '@app/catalogue/daily/challenge';
import { medalFor, type Medal } from '@app/catalogue/daily/medals';
import { bestKeyOf, bestOn, wasScoredOnTime } from '@app/data/results/daily-bests';
import { dateOf, type Day } from '@app/data/results/day';
import type { Bests } from '@app/data/results/personal-results';
import { streakUpTo } from '@app/data/results/streak';
import { appLink } from '@app/shared/address/app-link';
import { icu } from '@app/shared/formatting/icu';
import { isRightToLeft } from '@app/shared/language/languages';
import { LANGUAGE } from '@app/shared/language/locale';
import { longDate } from '../../common/daily/day-words';
import { describeScore } from '../medals/medal-words';

const EMOJI: Readonly<Record<Medal, string>> = { bronze: '🥉', silver: '🥈', gold: '🥇' };

/** A chat lays a message out by its first letter, which may be the S of the app's name. */
const DIRECTION_MARK = isRightToLeft(LANGUAGE) ? '\u200f' : '';

function describeStreak(count: number): string {
  return icu($localize`{count, plural, one {# day} other {# days}} in a row.`, { count });
}

/** `href` is the address of any of the app's pages. */
export function chatLine(bests: Bests, day: Day, href: string): string {
  const best = bestOn(bests, day);
  const medal = medalFor(targetsOf(day), best);
  const streak = wasScoredOnTime(bests, day) ? streakUpTo(bests, day) : 0;
  return [
    `${DIRECTION_MARK}🐍`,
    $localize`Snake Arcade daily challenge, ${longDate(day)}:date:.`,
    medal && EMOJI[medal],
    describeScore(best, medal),
    best > (bests[bestKeyOf(day)] ?? 0) && $localize`Played after the day.`,
    streak > 1 && `🔥 ${describeStreak(streak)}`,
    appLink(href, `/daily?date=${dateOf(day)}`),
  ]
    .filter(Boolean)
    .join(' ');
}
