import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { range } from '@engine/lists';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { bestKeyOf } from './daily-bests';
import { streakOn } from './streak';
import { ResultsService } from './results.service';
import { finished, unfinished } from './testing/standings';

const MIX = { kind: 'personalBest', key: 'poison=1' } as const;

describe('results', () => {
  let storage: FakeStorage;
  /** Each call is a new tab, or the page after a reload. */
  const visit = () => storage.openTab(LeaderboardService, ResultsService).get(ResultsService);

  beforeEach(() => (storage = new FakeStorage()));

  it('count an unfinished run’s score as a best until the run scores lower', () => {
    visit().save(MIX, unfinished('run', 4, 20));
    expect(visit().bestOf(MIX)).toBe(4);
    visit().save(MIX, finished('run', 2, 30));
    expect(visit().bestOf(MIX)).toBe(2);
    expect(storage.items.get('snake-arcade.v1.bests')).toBe('{"poison=1":2}');
  });

  it('fall back to the best of another run', () => {
    visit().save(MIX, finished('earlier', 3));
    visit().save(MIX, unfinished('run', 4, 20));
    visit().save(MIX, unfinished('run', 1, 30));
    expect(visit().bestOf(MIX)).toBe(3);
  });

  it('ignore a tab that still shows an earlier tick of the run', () => {
    const stale = visit();
    visit().save(MIX, finished('run', 2, 30));
    stale.save(MIX, unfinished('run', 4, 20));
    expect([stale.bestOf(MIX), visit().bestOf(MIX)]).toEqual([2, 2]);
  });

  it('take the ending of a run that was resumed from an earlier tick', () => {
    visit().save(MIX, unfinished('run', 4, 50));
    visit().save(MIX, finished('run', 2, 45));
    expect(visit().bestOf(MIX)).toBe(2);
  });

  it('give the streak the same figure', () => {
    const daily = { kind: 'personalBest', key: bestKeyOf(100) } as const;
    visit().save(daily, unfinished('run', 1, 20));
    expect(streakOn(visit().bests(), 100)).toBe(1);
    visit().save(daily, finished('run', 0, 30));
    expect(streakOn(visit().bests(), 100)).toBe(0);
  });

  it('forget old runs, but never one that holds a best', () => {
    const results = visit();
    results.save(MIX, unfinished('record', 9));
    for (const index of range(250)) results.save(MIX, finished(`run${index}`, 1));
    expect(Object.keys(results.runScores.saved())).toHaveSize(201);
    expect(visit().bestOf(MIX)).toBe(9);
  });

  const scorings = [MIX, { kind: 'tally', key: 'duel' }, { kind: 'topTen', board: 'b' }] as const;
  for (const scoring of scorings) {
    it(`call a ${scoring.kind} saved only once it is stored`, () => {
      const results = visit();
      storage.fill();
      expect(results.save(scoring, finished('run', 4))).toBeFalse();
      storage.quota = Infinity;
      expect(results.isSaved(scoring, 'run')).toBeFalse();
      window.dispatchEvent(new Event('pagehide'));
      expect([results.isSaved(scoring, 'run'), visit().isSaved(scoring, 'run')]).toEqual([
        true,
        true,
      ]);
      expect(visit().bestOf(scoring)).toBe(results.bestOf(scoring));
    });
  }
});
