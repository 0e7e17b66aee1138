import { bestKeyOf, dayAt, streakOn } from '@app/data/results/day';
import { custom } from '@app/screens/snake/custom';
import { keyOf } from '@app/screens/snake/mix';
import { DIRECTIONS } from '@engine/geometry';
import { range } from '@engine/lists';
import { snakeGame } from '@games/snake/snake-game';
import { step, turn } from '@games/snake/testing/picture';
import * as v from 'valibot';
import { challengeOf } from './challenge';
import { dailyRequest } from './daily-request';

const NEW_YEAR = dayAt(Date.parse('2027-01-01T00:00:00Z'));
const YEAR = range(365).map((day) => NEW_YEAR + day);

describe('the daily challenge', () => {
  it('changes at midnight UTC', () => {
    expect(bestKeyOf(dayAt(Date.parse('2027-01-01T00:59:59+01:00')))).toBe('daily/2026-12-31');
    expect(bestKeyOf(dayAt(Date.parse('2026-12-31T19:00:00-05:00')))).toBe('daily/2027-01-01');
  });

  it('is the same in every release', () => {
    const { seed, mix } = challengeOf(NEW_YEAR);
    expect([seed, keyOf(mix)]).toEqual([
      2027717985,
      'custom?width=20&tick=150&accelerate=1&bonus=timed&portals=1',
    ]);
  });

  it('has a new seed every day, and seldom a mix that it has had', () => {
    const challenges = YEAR.map(challengeOf);
    expect(new Set(challenges.map(({ seed }) => seed)).size).toBe(YEAR.length);
    expect(new Set(challenges.map(({ mix }) => keyOf(mix))).size).toBeGreaterThan(300);
  });

  it('is always a custom game for one, with food on the board, that a replay can find', () => {
    for (const { screen, seed, address } of YEAR.map(dailyRequest)) {
      const settings = v.parse(snakeGame.settingsSchema, screen.settings);
      const { snakes, foods } = snakeGame.start(settings, seed!);
      expect([snakes.length, foods.some(({ kind }) => kind === 'food')]).toEqual([1, true]);
      expect(custom.open(address!.query).screen?.settings).toEqual(settings);
    }
  });

  it('is never lost on the first tick, by Start or by any key', () => {
    let refused = 0;
    for (const { screen, seed } of YEAR.map(dailyRequest)) {
      const start = snakeGame.start(v.parse(snakeGame.settingsSchema, screen.settings), seed!);
      const keys = DIRECTIONS.map((way) => turn(way));
      const outcomes = [step(start), ...keys.map((key) => step(start, key))].map(
        ({ state }) => state.outcome,
      );
      expect(outcomes.filter(Boolean)).toEqual([]);
      refused += keys.filter((key) => !snakeGame.begins(start, key)).length;
    }
    expect(refused).withContext('keys into a wall').toBeGreaterThan(50);
  });
});

describe('a streak', () => {
  const streakWith = (...daysAgo: number[]) =>
    streakOn(Object.fromEntries(daysAgo.map((ago) => [bestKeyOf(NEW_YEAR - ago), 1])), NEW_YEAR);

  it('counts the days in a row with a score', () => expect(streakWith(0, 1, 2, 4)).toBe(3));
  it('waits for today to be played', () => expect(streakWith(1, 2)).toBe(2));
  it('ends with a day that was missed', () => expect(streakWith(2, 3)).toBe(0));
});
