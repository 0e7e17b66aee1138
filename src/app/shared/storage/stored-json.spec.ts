import { runInInjectionContext } from '@angular/core';
import * as v from 'valibot';
import { SetAsideService } from './set-aside.service';
import { StorageService } from './storage.service';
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
    add: (amount: number) => count.update((value) => value + amount),
    failing: tab.get(StorageService).failing,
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
    const undo = openTab(storage).setAside.discard();
    expect(openTab(storage).setAside.copies()).toEqual([]);
    undo();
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
