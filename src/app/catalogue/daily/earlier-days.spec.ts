import { DAY_MS } from '@app/data/results/day';
import { keyOf } from '@app/screens/snake/mix';
import { range } from '@engine/lists';
import { stateHash } from '@engine/testing/state-hash';
import { challengeOf } from './challenge';

function challengeOn(date: string, daysLater = 0): string {
  const { seed, mix } = challengeOf(Date.parse(date) / DAY_MS + daysLater);
  return `${seed} ${keyOf(mix)}`;
}

// Players hold bests and replays of these days, so the values must never change.
describe('the challenges before 2027', () => {
  it('are as they were released', () => {
    expect(['2026-12-25', '2026-12-31'].map((date) => challengeOn(date))).toEqual([
      '3078241685 custom?width=28&height=18&tick=100&edges=wrap&portals=1&poison=1',
      '3036367863 custom?width=28&height=18&tick=100&edges=wrap&maze=pillars&portals=1',
    ]);
  });

  it('are so on every day of 2025 and 2026', async () => {
    expect(await stateHash(range(730).map((days) => challengeOn('2025-01-01', days)))).toBe(
      '41b5d597cf1bef80e51930475dfce60ea7c47ce76e54944f4ef86a7916c58104',
    );
  });
});
