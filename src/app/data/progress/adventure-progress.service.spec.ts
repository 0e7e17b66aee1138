import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { undoable } from '@app/shared/storage/undoable';
import { mergeAdventure, revertAdventure } from './adventure-progress';
import { AdventureProgressService } from './adventure-progress.service';

describe('AdventureProgressService', () => {
  let storage: FakeStorage;
  const openTab = () => storage.openTab(AdventureProgressService).get(AdventureProgressService);

  beforeEach(() => (storage = new FakeStorage()));

  it('keeps the stars of every attempt, and the best moves and time, over a reload', () => {
    const tab = openTab();
    tab.recordFailure('1-3');
    tab.recordWin('1-3', { stars: [2, 0], moves: 20, ms: 900 });
    tab.recordWin('1-3', { stars: [0, 1], moves: 30, ms: 800 });
    tab.recordFailure('1-3');
    tab.recordWin('1-4', { stars: [0] });
    const reloaded = openTab();
    expect(reloaded.of('1-3')).toEqual({
      stars: [0, 1, 2],
      failures: 2,
      bestMoves: 20,
      bestMs: 800,
    });
    expect(reloaded.totalStars()).toBe(4);
  });

  it('loses no star when two tabs write at the same moment', () => {
    const [one, two] = [openTab(), openTab()];
    storage.atTheSameMoment(
      () => one.recordWin('1-1', { stars: [0, 1] }),
      () => two.recordWin('1-1', { stars: [0, 2] }),
    );
    storage.settle();
    expect([one, two, openTab()].map((tab) => tab.totalStars())).toEqual([3, 3, 3]);
  });

  it('lets a merge be undone while another tab is open', () => {
    const [one, two] = [openTab(), openTab()];
    two.recordWin('1-1', { stars: [0] });
    const backup = { '2-1': { stars: [0, 1], failures: 0 } } as const;
    const change = undoable(one.stored, (kept) => mergeAdventure(kept, backup), revertAdventure);
    storage.settle();
    expect(two.totalStars()).toBe(3);
    void change.undo();
    storage.settle();
    expect([one.totalStars(), two.totalStars()]).toEqual([1, 1]);
  });
});
