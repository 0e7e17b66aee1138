import { runInInjectionContext } from '@angular/core';
import * as v from 'valibot';
import { SetAsideService } from './set-aside.service';
import { StorageWarningsService } from './storage-warnings.service';
import { RETRY_MS, StorageService } from './storage.service';
import { storedJson } from './stored-json';
import { FakeStorage } from './testing/fake-storage';

const KEY = 'snake-arcade.v1.count';

function openTab(storage: FakeStorage) {
  const tab = storage.openTab();
  const count = runInInjectionContext(tab, () =>
    storedJson({ name: 'count', version: 1, schema: v.number(), initial: 0 }),
  );
  return {
    count: count.value,
    saved: count.saved,
    add: (amount: number) => count.update((value) => value + amount),
    warnings: tab.get(StorageWarningsService),
    failing: () => tab.get(StorageWarningsService).shown().includes('notKept'),
    setAside: tab.get(SetAsideService),
  };
}

describe('a stored JSON value', () => {
  it('writes nothing until it changes, and is then there on the next visit', () => {
    const storage = new FakeStorage();
    const tab = openTab(storage);
    expect(storage.items.size).toBe(0);
    tab.add(5);
    expect([...storage.items]).toEqual([[KEY, '5']]);
    expect(openTab(storage).count()).toBe(5);
  });

  it('follows another tab', () => {
    const storage = new FakeStorage();
    const [one, other] = [openTab(storage), openTab(storage)];
    one.add(2);
    storage.settle();
    expect(other.count()).toBe(2);
  });

  it('changes the freshest value, even before the other tab’s event arrives', () => {
    const storage = new FakeStorage();
    const [one, other] = [openTab(storage), openTab(storage)];
    one.add(2);
    other.add(3);
    storage.settle();
    expect([one.count(), other.count()]).toEqual([5, 5]);
  });

  it('works in memory when storage is blocked', () => {
    const storage = new FakeStorage();
    storage.blocked = true;
    const tab = openTab(storage);
    expect(tab.failing()).toBeTrue();
    tab.add(1);
    tab.add(1);
    expect(tab.count()).toBe(2);
  });

  it('keeps what was stored when storage is full, and catches up once there is room', () => {
    const storage = new FakeStorage({ [KEY]: '9' });
    storage.fill();
    const tab = openTab(storage);
    tab.add(1);
    tab.add(1);
    expect([tab.count(), storage.items.get(KEY), tab.failing()]).toEqual([11, '9', true]);
    storage.quota = Infinity;
    tab.add(1);
    expect([storage.items.get(KEY), tab.failing()]).toEqual(['12', false]);
  });

  for (const text of ['{"cut', '"not a number"', '']) {
    it(`sets the unreadable value '${text}' aside, and reports it on one visit only`, () => {
      const storage = new FakeStorage({ [KEY]: text });
      const first = openTab(storage);
      expect([first.count(), first.setAside.hasNews()]).toEqual([0, true]);
      const { setAside } = openTab(storage);
      expect(setAside.hasNews()).toBeFalse();
      expect(setAside.copies().map((copy) => copy.text)).toEqual([text]);
    });
  }

  it('never overwrites an unreadable value that there is no room to copy', () => {
    const storage = new FakeStorage({ [KEY]: 'unreadable' });
    storage.fill();
    const tab = openTab(storage);
    tab.add(1);
    expect([...storage.items]).toEqual([[KEY, 'unreadable']]);
    expect([tab.count(), tab.failing(), tab.setAside.hasNews()]).toEqual([1, true, true]);
  });

  it('lets what was set aside be deleted, and put back', () => {
    const storage = new FakeStorage({ [KEY]: 'unreadable' });
    const change = openTab(storage).setAside.discard();
    expect(openTab(storage).setAside.copies()).toEqual([]);
    expect([change.isSaved, change.undo()]).toEqual([true, true]);
    expect(openTab(storage).setAside.copies()).toHaveSize(1);
  });

  it('leaves a newer version’s value alone', () => {
    const storage = new FakeStorage({ 'snake-arcade.v2.count': '{"new":true}' });
    const tab = openTab(storage);
    tab.add(1);
    expect(storage.items.get('snake-arcade.v2.count')).toBe('{"new":true}');
    expect(tab.setAside.copies()).toEqual([]);
  });
});

describe('a change that storage refuses', () => {
  let storage: FakeStorage;
  let tab: ReturnType<typeof openTab>;
  let answer: boolean;

  beforeEach(() => {
    jasmine.clock().install();
    storage = new FakeStorage({ [KEY]: '9' });
    storage.fill();
    tab = openTab(storage);
    answer = tab.add(1);
  });
  afterEach(() => jasmine.clock().uninstall());

  it('is shown, and is not called saved', () => {
    expect([answer, tab.count(), tab.saved(), tab.failing()]).toEqual([false, 10, 9, true]);
  });

  const chances = {
    'on a timer': () => jasmine.clock().tick(RETRY_MS),
    'as the page closes': () => window.dispatchEvent(new Event('pagehide')),
    'when another tab writes anything': () => {
      storage.openTab().get(StorageService).write('other', '');
      storage.settle();
    },
  };
  for (const [when, chance] of Object.entries(chances)) {
    it(`is written ${when}, once there is room`, () => {
      storage.quota = Infinity;
      chance();
      expect([storage.items.get(KEY), tab.saved(), tab.failing()]).toEqual(['10', 10, false]);
    });
  }

  it('is made again to what another tab wrote meanwhile', () => {
    storage.quota = Infinity;
    openTab(storage).add(100);
    storage.settle();
    expect(storage.items.get(KEY)).toBe('110');
  });

  it('warns again after Dismiss for a new change, but not for a retry', () => {
    tab.warnings.dismiss();
    jasmine.clock().tick(3 * RETRY_MS);
    tab.add(0);
    expect(tab.failing()).toBeFalse();
    tab.add(1);
    expect(tab.failing()).toBeTrue();
  });

  it('is retried for any holder, until it is saved and no longer', () => {
    const save = jasmine.createSpy().and.returnValues(false, true);
    storage.openTab().get(StorageService).retryUntilSaved('any', save);
    jasmine.clock().tick(5 * RETRY_MS);
    expect(save).toHaveBeenCalledTimes(2);
  });
});
