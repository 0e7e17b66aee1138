/** `npm run bench:daily -- 2027` plays each day of a year, and fails if the bot misses a gold. */
import { challengeOf, targetsOf } from '@app/catalogue/daily/challenge';
import { FIRST_DAY } from '@app/catalogue/daily/draw';
import { dateOf, dayOfDate, type Day } from '@app/data/results/day';
import { itemAt, range } from '@engine/lists';
import { BAD_USAGE } from '../bench-autopilot/options';
import { withImpatience, withSlips } from './handicaps';
import { play } from './trial';

const MS_PER_SECOND = 1000;
/** A whole game takes long, so only some days get one. Eleven shares no factor with the decks. */
const WHOLE_GAME_EVERY = 11;

interface Measured {
  readonly day: Day;
  readonly targets: readonly number[];
  readonly score: number;
  readonly slipScore: number;
}

function measure(day: Day): Measured {
  const challenge = challengeOf(day);
  const targets = targetsOf(day).map(({ points }) => points);
  const isEnough = (peaks: readonly number[]): boolean => itemAt(peaks, -1) >= itemAt(targets, -1);
  const { peaks } = play(challenge, { isEnough });
  const slipping = play(challenge, {
    isEnough,
    handicap: (bot) => withSlips(bot, challenge.mix.tick, day),
  });
  return { day, targets, score: itemAt(peaks, -1), slipScore: itemAt(slipping.peaks, -1) };
}

function spread(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [0, sorted.length >> 1, -1].map((index) => itemAt(sorted, index)).join(' / ');
}

const year = process.argv[2] ?? '';
const [first, last] = [dayOfDate(`${year}-01-01`), dayOfDate(`${year}-12-31`)];
if (Number.isNaN(first) || first < FIRST_DAY) {
  console.error('Give a year from 2026 on.');
  process.exit(BAD_USAGE);
}

const days = range(last - first + 1).map((index) => measure(first + index));
const missed = days.filter(({ score, targets }) => score < itemAt(targets, -1));
console.log(`${year}: ${days.length} days. Figures are least / median / most.`);
const whole = days
  .filter(({ day }) => day % WHOLE_GAME_EVERY === 0)
  .map(({ day }) => play(challengeOf(day), { handicap: withImpatience }));
const seconds = whole.map(({ playedMs }) => Math.round(playedMs / MS_PER_SECOND));
const ended = whole.filter(({ isOver }) => isOver).length;
console.log(`Whole games: ${ended} of ${whole.length} ended. Seconds: ${spread(seconds)}.`);
for (const [index, medal] of ['Bronze', 'Silver', 'Gold'].entries()) {
  const points = spread(days.map(({ targets }) => itemAt(targets, index)));
  const won = days.filter(({ slipScore, targets }) => slipScore >= itemAt(targets, index));
  console.log(`${medal}: ${points}. With slips, won at the first try on ${won.length} days.`);
}
console.log(`Golds missed: ${missed.map(({ day }) => dateOf(day)).join(', ') || 'none'}`);
process.exitCode = missed.length > 0 ? 1 : 0;
