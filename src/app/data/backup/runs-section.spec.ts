import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { jsonFixture } from '../leaderboard/testing/scores';
import { closeRunsTabs, faultyDatabase, openRunsTab } from '../runs/testing/runs';
import { runsSection } from './runs-section';

describe('the runs of a backup', () => {
  let sample: { code: string }[];
  let storage: FakeStorage;

  function openSection() {
    const { library, editor } = openRunsTab(storage);
    return runsSection(library, editor);
  }

  beforeAll(
    async () => ({ backup: sample } = await jsonFixture<{ backup: never }>('stored/runs-v1.json')),
  );
  beforeEach(() => (storage = new FakeStorage()));
  afterEach(closeRunsTabs);

  it('are restored from version 1 once, and written again with all that they had', async () => {
    await openSection().check(sample).restore();
    await openSection().check(sample).restore();
    expect(await openSection().read()).toEqual({
      data: sample.map((run) => jasmine.objectContaining(run)),
      isComplete: true,
    });
  });

  it('from version 1 offer the latest of a mode again, if it is unfinished', async () => {
    const runs = ['latest', 'earlier'].map((id) => ({ ...sample[0], id, isOver: false }));
    await openSection().check(runs).restore();
    const { library } = openRunsTab(storage);
    expect((await library.unfinished('play/classic?speed=slow'))?.id).toBe('latest');
    expect((await library.portable('earlier')).data?.isOpen).toBeFalse();
  });

  it('are refused if a replay is damaged', () => {
    const damaged = sample.map((run) => ({ ...run, code: run.code.slice(0, -5) }));
    expect(() => openSection().check(damaged)).toThrowMatching(
      ({ problem }) => problem.path === 'runs.0.code',
    );
  });

  it('are neither counted, restored nor called complete while the database is down', async () => {
    faultyDatabase().isDown = true;
    const section = openSection();
    await expectAsync(section.check(sample).countNew()).toBeRejected();
    expect((await section.check(sample).restore()).isSaved).toBeFalse();
    expect(await section.read()).toEqual({ data: [], isComplete: false });
  });
});
