/** Reads and writes runs in IndexedDB without ever throwing. What cannot be stored stays in memory. */
import { computed, inject, Injectable, signal, type OnDestroy } from '@angular/core';
import { DATABASE_NAME } from '@app/shared/storage/database-name';
import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { KeptRun } from './kept-run';
import { keptRunSchema, toStored } from './stored-run';

const VERSION = 1;
const STORE = 'runs';
/** Some browsers never answer a request to open, and a game may be waiting for its saved run. */
const OPEN_LIMIT_MS = 4000;

type Database = IDBPDatabase<{ runs: { key: string; value: unknown } }>;

/** A record that this release cannot read is passed over, and left as it is. */
function readable(record: unknown): KeptRun | undefined {
  const read = v.safeParse(keptRunSchema, record);
  return read.success ? read.output : undefined;
}

async function open(name: string): Promise<Database> {
  const opening: Promise<Database> = openDB(name, VERSION, {
    upgrade: (database) => void database.createObjectStore(STORE, { keyPath: 'id' }),
    // A later release in another tab cannot upgrade the database until this connection closes.
    blocking: () => void opening.then((database) => database.close()),
  });
  const givingUp = new Promise<never>((_, reject) => setTimeout(reject, OPEN_LIMIT_MS));
  return Promise.race([opening, givingUp]);
}

@Injectable({ providedIn: 'root' })
export class RunStoreService implements OnDestroy {
  private readonly isBlocked = signal(false);
  private readonly inMemory = signal<readonly KeptRun[]>([]);
  private readonly database = open(inject(DATABASE_NAME)).catch(() => this.isBlocked.set(true));

  /** Whether runs will be gone once the page is closed. */
  readonly isFailing = computed(() => this.isBlocked() || this.inMemory().length > 0);

  /** Every run, the newest first. */
  async all(): Promise<KeptRun[]> {
    const records = await this.attempt((database) => database.getAll(STORE));
    const stored = (records ?? []).flatMap((record) => readable(record) ?? []);
    const byId = new Map([...stored, ...this.inMemory()].map((run) => [run.id, run]));
    return [...byId.values()].sort((a, b) => b.playedAt - a.playedAt);
  }

  /** Changes a run in one transaction, so that tabs take turns. Says whether it was stored. */
  async update(id: string, change: (kept: KeptRun | undefined) => KeptRun): Promise<boolean> {
    let kept = this.inMemory().find((run) => run.id === id);
    const isStored = await this.attempt(async (database) => {
      const { store, done } = database.transaction(STORE, 'readwrite');
      const write = async (): Promise<void> => {
        kept ??= readable(await store.get(id));
        await store.put(toStored(change(kept)));
      };
      await Promise.all([write(), done]);
      return true;
    });
    this.forget(id);
    if (!isStored) this.inMemory.update((runs) => [...runs, change(kept)]);
    return !!isStored;
  }

  async remove(id: string): Promise<void> {
    this.forget(id);
    await this.attempt((database) => database.delete(STORE, id));
  }

  ngOnDestroy(): void {
    void this.database.then((database) => database?.close());
  }

  private forget(id: string): void {
    this.inMemory.update((runs) => runs.filter((run) => run.id !== id));
  }

  private async attempt<Result>(
    action: (database: Database) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      const database = await this.database;
      return database ? await action(database) : undefined;
    } catch {
      return undefined;
    }
  }
}
