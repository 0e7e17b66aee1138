import { targetsOf } from '@app/catalogue/daily/challenge';
import { bestKeyOf, lateKeyOf } from '@app/data/results/daily-bests';
import { dayOfDate } from '@app/data/results/day';
import type { Bests } from '@app/data/results/personal-results';
import { chatLine } from './chat-line';

describe('the chat line', () => {
  const day = dayOfDate('2027-01-01');
  const silver = targetsOf(day)[1]!.points;
  const lineOf = (bests: Bests) =>
    chatLine(bests, day, 'https://example.org/snake/?lang=en#/daily/calendar');
  const saying = (words: string) =>
    `🐍 Snake Arcade daily challenge, 1 January 2027. ${words} https://example.org/snake/#/daily?date=2027-01-01`;

  it('has the date, the medal, the best, the streak and a link', () => {
    expect(lineOf({ [bestKeyOf(day)]: silver, [bestKeyOf(day - 1)]: 1 })).toBe(
      saying(`🥈 Silver with ${silver} points. 🔥 2 days in a row.`),
    );
  });

  it('leaves out a medal and a streak that are not there', () => {
    expect(lineOf({ [bestKeyOf(day)]: 1 })).toBe(saying('1 point.'));
  });

  it('says that a best is from after the day', () => {
    expect(lineOf({ [bestKeyOf(day)]: 1, [lateKeyOf(day)]: 99 })).toBe(
      saying('🥇 Gold with 99 points. Played after the day.'),
    );
  });
});
