import { TestBed } from '@angular/core/testing';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { checkBackup, writeBackup } from '../backup/backup-file';
import { restoreSections } from '../backup/restore';
import { backupSections } from '../backup/sections';
import { SprintRecordsService } from './sprint-records.service';

const KEY = 'sprint?';
const run = (runId: string, splits: number[], at = 1) => ({ runId, at, seed: 7, splits });

describe('SprintRecordsService', () => {
  let storage: FakeStorage;
  const openTab = () => storage.openTab(SprintRecordsService).get(SprintRecordsService);

  beforeEach(() => (storage = new FakeStorage()));

  it('keeps the fastest finish, and the best segments of every run', () => {
    const tab = openTab();
    tab.add(KEY, run('slow', [10, 50, 60]), true);
    tab.add(KEY, run('fast', [20, 35, 55]), true);
    tab.add(KEY, run('crashed', [5]), false);
    tab.add(KEY, run('level', [25, 40, 55], 2), true);
    expect(openTab().of(KEY)).toEqual({ best: run('fast', [20, 35, 55]), segments: [5, 15, 10] });
  });

  it('measures a run against the record from before it', () => {
    const tab = openTab();
    tab.add(KEY, run('first', [10, 20]), true);
    const before = tab.of(KEY);
    tab.add(KEY, run('second', [5]), false);
    tab.add(KEY, run('second', [5, 8]), true);
    expect(tab.toBeat(KEY, 'second')).toEqual(before);
    expect(tab.toBeat(KEY, 'third').best?.runId).toBe('second');
  });

  it('adds the replay to its run, and keeps it when the run is added again', () => {
    const tab = openTab();
    tab.add(KEY, run('one', [10]), true);
    tab.add(KEY, { ...run('one', [10]), code: 'replay' }, true);
    tab.add(KEY, run('one', [10], 99), true);
    expect(tab.of(KEY).best).toEqual({ ...run('one', [10]), code: 'replay' });
  });

  it('comes to one record when two tabs write at the same moment, even with equal times', () => {
    const [one, two] = [openTab(), openTab()];
    storage.atTheSameMoment(
      () => one.add(KEY, run('b', [10, 30]), true),
      () => two.add(KEY, run('a', [25, 30]), true),
    );
    storage.settle();
    for (const tab of [one, two, openTab()])
      expect(tab.of(KEY)).toEqual({ best: run('a', [25, 30]), segments: [10, 5] });
  });

  it('says when storage has no room, and holds the record meanwhile', () => {
    const tab = openTab();
    storage.fill();
    tab.add(KEY, run('one', [10]), true);
    expect([tab.isSaved(KEY), tab.of(KEY).best?.runId]).toEqual([false, 'one']);
  });

  it('is in the backup, which merges with what is here and can be undone', async () => {
    const openBrowser = () => {
      TestBed.resetTestingModule();
      TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
      const sections = TestBed.runInInjectionContext(backupSections);
      return { records: TestBed.inject(SprintRecordsService), sections };
    };
    const old = openBrowser();
    old.records.add(KEY, { ...run('old', [20, 25]), code: 'replay' }, true);
    const file = new TextEncoder().encode((await writeBackup(old.sections, new Date(0))).text);

    const { records, sections } = openBrowser();
    records.add(KEY, run('new', [10, 30]), true);
    const before = records.of(KEY);
    const { change } = await restoreSections(checkBackup(file, sections).sections);
    expect([records.of(KEY).best?.code, records.of(KEY).segments]).toEqual(['replay', [10, 5]]);
    await change.undo();
    expect(records.of(KEY)).toEqual(before);
  });
});
