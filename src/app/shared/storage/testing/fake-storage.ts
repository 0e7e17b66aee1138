/** A browser's localStorage for specs: it can be blocked or filled, and opened in several tabs. */
import { Injector, type Provider, type ProviderToken } from '@angular/core';
import { Subject } from 'rxjs';
import { DATABASE_NAME } from '../database-name';
import { newId } from '../new-id';
import { SetAsideService } from '../set-aside.service';
import { STORAGE_AREA, type StorageArea, type StorageChange } from '../storage-area';
import { StorageWarningsService } from '../storage-warnings.service';
import { StorageService } from '../storage.service';

const MAX_EVENTS = 1000;

export class FakeStorage {
  readonly items: Map<string, string>;
  /** Each browser has runs of its own, so that no spec is offered another's unfinished game. */
  readonly runDatabase = `runs-${newId()}`;
  blocked = false;
  /** The characters that all values together may take. */
  quota = Infinity;
  private readonly tabs: Subject<StorageChange>[] = [];
  private readonly pending: (() => void)[] = [];

  constructor(items: Record<string, string> = {}) {
    this.items = new Map(Object.entries(items));
  }

  /** Gives a TestBed this storage, as one tab. */
  provider(): Provider {
    return [
      { provide: STORAGE_AREA, useValue: this.area() },
      { provide: DATABASE_NAME, useValue: this.runDatabase },
    ];
  }

  /** Another tab, with its own instances of the storage services and of those listed. */
  openTab(...services: (ProviderToken<unknown> & Provider)[]): Injector {
    return Injector.create({
      providers: [
        this.provider(),
        StorageService,
        SetAsideService,
        StorageWarningsService,
        ...services,
      ],
    });
  }

  /** Runs each action on storage as it is now, blind to the others' writes. The last one wins. */
  atTheSameMoment(...actions: (() => void)[]) {
    const before = [...this.items];
    for (const action of actions) {
      this.items.clear();
      for (const [key, text] of before) this.items.set(key, text);
      action();
    }
  }

  /** Delivers `storage` events until the tabs stop writing. */
  settle() {
    for (let count = 0; this.pending.length > 0; count++) {
      if (count > MAX_EVENTS) throw new Error('The tabs never stop answering each other');
      this.pending.shift()!();
    }
  }

  /** Leaves no room for any value to grow. */
  fill() {
    this.quota = this.used();
  }

  private used() {
    return [...this.items.values()].join('').length;
  }

  private area(): StorageArea {
    const changes$ = new Subject<StorageChange>();
    this.tabs.push(changes$);
    const open = () => {
      if (this.blocked) throw new DOMException('Access is denied', 'SecurityError');
      return {
        length: this.items.size,
        key: (index: number) => [...this.items.keys()][index] ?? null,
        getItem: (key: string) => this.items.get(key) ?? null,
        setItem: (key: string, text: string) => this.write(changes$, key, text),
        removeItem: (key: string) => void this.items.delete(key),
      };
    };
    return { open, changes$ };
  }

  private write(writer: Subject<StorageChange>, key: string, newValue: string) {
    if (this.used() - (this.items.get(key)?.length ?? 0) + newValue.length > this.quota) {
      throw new DOMException('The quota is exceeded', 'QuotaExceededError');
    }
    this.items.set(key, newValue);
    for (const tab of this.tabs.filter((other) => other !== writer)) {
      this.pending.push(() => tab.next({ key, newValue }));
    }
  }
}
