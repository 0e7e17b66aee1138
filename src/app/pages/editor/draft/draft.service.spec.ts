import { TestBed } from '@angular/core/testing';
import { levelOf } from '@app/data/levels/saved-level';
import { SavedLevelsService } from '@app/data/levels/saved-levels.service';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { DraftService } from './draft.service';

function visit(storage: FakeStorage, id: string) {
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({ providers: [storage.provider()] });
  const draft = TestBed.inject(DraftService);
  draft.open(id);
  return draft;
}

describe('the draft', () => {
  let storage: FakeStorage;

  beforeEach(() => (storage = new FakeStorage()));

  it('is stored from its first change on, undo included', () => {
    const draft = visit(storage, 'a');
    expect(storage.items.size).toBe(0);
    draft.set({ name: 'First' });
    draft.set({ name: 'Second' });
    draft.undo();
    expect(visit(storage, 'a').level().name).toBe('First');
  });

  it('says so when a change takes its winning run off, and not when that was asked for', () => {
    const draft = visit(storage, 'a');
    const brief = spyOn(TestBed.inject(FeedbackService), 'brief');
    const solution = { seed: 1, ticks: 1, keys: ['r'] };
    draft.set({ solution });
    draft.set({ solution: null });
    draft.set({ solution });
    expect(brief).not.toHaveBeenCalled();
    draft.set({ tick: 300 });
    expect(brief).toHaveBeenCalledOnceWith(jasmine.stringContaining('Undo brings it back'));
  });

  it('keeps the space at the end of a name that is being typed', () => {
    const draft = visit(storage, 'a');
    draft.set({ name: 'My ' }, 'name');
    TestBed.tick();
    expect(draft.level().name).toBe('My ');
  });

  it('keeps its history when it is opened again, and not for another level', () => {
    const draft = visit(storage, 'a');
    draft.set({ name: 'First' });
    draft.open('a');
    expect(draft.canUndo()).toBeTrue();
    draft.open('b');
    expect([draft.canUndo(), draft.level().name]).toEqual([false, '']);
  });

  it('takes in another tab’s change as a step that can be undone', () => {
    const draft = visit(storage, 'a');
    draft.set({ name: 'Mine' });
    const other = storage.openTab(SavedLevelsService).get(SavedLevelsService);
    other.save('a', { ...levelOf(other.find('a')!), name: 'Theirs' });
    storage.settle();
    TestBed.tick();
    expect(draft.level().name).toBe('Theirs');
    draft.undo();
    storage.settle();
    expect(levelOf(other.find('a')!).name).toBe('Mine');
  });

  it('knows while it is not saved', () => {
    const draft = visit(storage, 'a');
    storage.fill();
    draft.set({ name: 'First' });
    expect([draft.isSaved(), draft.level().name]).toEqual([false, 'First']);
    storage.quota = Infinity;
    draft.set({ name: 'Second' });
    expect(draft.isSaved()).toBeTrue();
  });
});
