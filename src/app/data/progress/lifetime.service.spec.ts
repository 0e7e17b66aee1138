import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { REMEMBERED_RUNS } from './lifetime';
import { LifetimeService } from './lifetime.service';
import { playStint } from './testing/play-stint';

describe('LifetimeService', () => {
  let storage: FakeStorage;
  const openTab = () => storage.openTab(LifetimeService).get(LifetimeService);

  beforeEach(() => (storage = new FakeStorage()));

  it('adds up two tabs that save at the same moment', () => {
    const [one, two] = [openTab(), openTab()];
    playStint(one, 'a', 1);
    storage.settle();
    storage.atTheSameMoment(
      () => playStint(one, 'b', 2),
      () => playStint(two, 'c', 4),
    );
    storage.settle();
    for (const tab of [one, two, openTab()])
      expect(tab.figures()).toEqual({ classic: { counts: { foods: 7 }, peaks: { score: 4 } } });
  });

  it('adds what it could not store to what another tab stored meanwhile', () => {
    const [one, two] = [openTab(), openTab()];
    storage.fill();
    playStint(one, 'a', 1);
    storage.quota = Infinity;
    playStint(two, 'b', 2);
    storage.settle();
    expect(openTab().figures()['classic']!.counts.foods).toBe(3);
  });

  it('forgets the oldest runs, and keeps their figures', () => {
    const tab = openTab();
    for (let run = 0; run <= REMEMBERED_RUNS; run++) playStint(tab, `run-${run}`, 1);
    expect(['run-0', 'run-1'].map((id) => !!tab.markOf(id))).toEqual([false, true]);
    expect(tab.figures()['classic']!.counts.foods).toBe(REMEMBERED_RUNS + 1);
  });
});
