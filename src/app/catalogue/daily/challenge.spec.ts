import { dateOf, dayOfDate } from '@app/data/results/day';
import { custom } from '@app/screens/snake/custom';
import { tilesIn } from '@app/screens/snake/mechanics/tiles';
import { keyOf, problemsIn } from '@app/screens/snake/mix';
import { DIRECTIONS } from '@engine/geometry';
import { range } from '@engine/lists';
import { stateHash } from '@engine/testing/state-hash';
import { Opponent } from '@games/snake/opponents/opponent';
import { settingsOf } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import { step, turn } from '@games/snake/testing/picture';
import { playOut } from '@games/snake/testing/play-out';
import * as v from 'valibot';
import book from './book.json';
import { challengeOf, dayWithSeed, targetsOf } from './challenge';
import { dailyRequest } from './daily-request';
import { FIRST_DAY } from './draw';
import { leadOf } from './second-draw';

const daysFrom = (first: number, end: number) => range(end - first).map((days) => first + days);

const NEW_YEAR = dayOfDate('2027-01-01');
const END_OF_BOOK = FIRST_DAY + book.golds.length;
const YEAR = daysFrom(NEW_YEAR, NEW_YEAR + 365);
const NEW_DAYS = daysFrom(NEW_YEAR, END_OF_BOOK);

describe('the daily challenge', () => {
  it('is the same in every release, with the same targets', async () => {
    const lines = daysFrom(FIRST_DAY, dayOfDate('2030-01-01')).map((day) => {
      const { seed, mix } = challengeOf(day);
      return [seed, keyOf(mix), ...targetsOf(day).map(({ points }) => points)].join(' ');
    });
    expect(lines[NEW_YEAR - FIRST_DAY]).toBe(
      '2027717985 custom?width=20&tick=160&edges=wrap&tunnels=2&shed=1 6 15 26',
    );
    expect(await stateHash(lines)).toBe(
      '9bf6dfc0e73ed6fc88df402c1bf306936cb21cd598cb6c8d540ff1a617e208f5',
    );
  });

  it('has a new seed and another lead every day, and seldom a mix that it has had', () => {
    const challenges = YEAR.map(challengeOf);
    expect(new Set(challenges.map(({ seed }) => seed)).size).toBe(YEAR.length);
    expect(new Set(challenges.map(({ mix }) => keyOf(mix))).size).toBeGreaterThan(330);
    expect(NEW_DAYS.filter((day) => leadOf(day) === leadOf(day + 1))).toEqual([]);
    expect(new Set(YEAR.slice(0, 48).map(leadOf)).size).toBe(22);
  });

  it('mixes a few mechanics that go together, on a phone’s board, in a game that can end', () => {
    const faulty = NEW_DAYS.filter((day) => {
      const { mix } = challengeOf(day);
      const fits = mix.width <= 24 && mix.height <= 20 && mix.tick >= 120;
      const canEnd = (mix.crash === 'die' && !mix.powers) || mix.seconds > 0;
      return (
        !fits || !canEnd || problemsIn(mix).length > 0 || ![3, 4].includes(tilesIn(mix).length)
      );
    });
    expect(faulty.map(dateOf)).toEqual([]);
  });

  it('is always a custom game for one, with food or crates, that a replay can find', () => {
    for (const { screen, seed, address } of YEAR.map((day) => dailyRequest(day))) {
      const settings = v.parse(snakeGame.settingsSchema, screen.settings);
      const { snakes, foods } = snakeGame.start(settings, seed!);
      expect([
        new Set(snakes.map(({ owner }) => owner)).size,
        !!settings.crates || foods.some(({ kind }) => kind === 'food'),
      ]).toEqual([1, true]);
      expect(custom.open(address!.query).screen?.settings).toEqual(settings);
    }
  });

  it('is never lost on the first tick, by Start or by any key', () => {
    let refused = 0;
    for (const { screen, seed } of daysFrom(FIRST_DAY, NEW_YEAR + 365).map((day) =>
      dailyRequest(day),
    )) {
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

describe('the targets', () => {
  it('rise from bronze to gold on every day of the calendar', () => {
    const faulty = daysFrom(FIRST_DAY, END_OF_BOOK).filter((day) => {
      const [bronze, silver, gold] = targetsOf(day).map(({ points }) => points);
      return !(0 < bronze! && bronze! < silver! && silver! < gold!);
    });
    expect(faulty.map(dateOf)).toEqual([]);
  });

  it('are reached by a bot on the day’s own seed', () => {
    for (const day of daysFrom(NEW_YEAR - 2, NEW_YEAR + 4)) {
      const { seed, mix } = challengeOf(day);
      const settings = settingsOf(mix);
      const bot = new Opponent(snakeGame.rulesFor(settings), 0, 'medium');
      expect(playOut(settings, seed, [bot], 600).status.scores[0])
        .withContext(dateOf(day))
        .toBeGreaterThanOrEqual(targetsOf(day).at(-1)!.points);
    }
  });

  it('come round again with their challenges after the book’s end', () => {
    expect(challengeOf(END_OF_BOOK + 3)).toEqual(challengeOf(NEW_YEAR + 3));
    expect(targetsOf(END_OF_BOOK + 3)).toEqual(targetsOf(NEW_YEAR + 3));
    expect(dayWithSeed(challengeOf(NEW_YEAR).seed, END_OF_BOOK + 3)).toBe(END_OF_BOOK);
  });

  it('are missing where the clock is set to before the calendar', () => {
    expect(targetsOf(FIRST_DAY - 1)).toEqual([]);
  });
});
