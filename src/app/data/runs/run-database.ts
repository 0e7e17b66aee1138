/** The stores and indexes of the run database, and the upgrade from version 1. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { keptRunOf, type StoredPortableRun } from './kept-run';
import { portableRunSchema, printPiece, printSummary } from './stored-formats';
import { addressInOldCode } from './version-1';

const VERSION = 2;

export interface RunSchema extends DBSchema {
  runs: {
    key: string;
    value: unknown;
    indexes: {
      order: number;
      unpinned: number;
      open: [resumeKey: string, order: number];
      series: [series: string, order: number];
      fingerprint: string;
    };
  };
  pieces: { key: [id: string, fromTick: number]; value: unknown };
}

export type RunDatabase = IDBPDatabase<RunSchema>;
type Upgrade = IDBPTransaction<RunSchema, ('runs' | 'pieces')[], 'versionchange'>;

/** The newest first. A row that cannot be read is passed over, and left as it is. */
function version1Runs(rows: readonly unknown[]): StoredPortableRun[] {
  return rows
    .map((row) => v.safeParse(portableRunSchema, row))
    .flatMap((read) => (read.success ? read.output : []))
    .sort((a, b) => b.playedAt - a.playedAt);
}

/** Decoding is asynchronous, so it cannot be done inside the upgrade's transaction. */
async function addressesIn(database: RunDatabase): Promise<Map<string, string>> {
  const rows = database.objectStoreNames.contains('runs') ? await database.getAll('runs') : [];
  const addresses = new Map<string, string>();
  for (const run of version1Runs(rows)) addresses.set(run.id, await addressInOldCode(run));
  return addresses;
}

async function upgrade(
  transaction: Upgrade,
  addresses: ReadonlyMap<string, string>,
): Promise<void> {
  const { db } = transaction;
  if (!db.objectStoreNames.contains('runs')) db.createObjectStore('runs', { keyPath: 'id' });
  const runs = transaction.objectStore('runs');
  const pieces = db.createObjectStore('pieces', { keyPath: ['id', 'fromTick'] });
  runs.createIndex('order', 'order');
  runs.createIndex('unpinned', 'unpinnedOrder');
  runs.createIndex('open', ['openKey', 'order']);
  runs.createIndex('series', ['series', 'order']);
  runs.createIndex('fingerprint', 'fingerprint');

  // In version 1, a later run with the same key meant that an open one was given up.
  const keysSeen = new Set<string>();
  const writes = version1Runs(await runs.getAll()).flatMap((old) => {
    const run = {
      ...old,
      address: addresses.get(old.id) ?? '',
      isOpen: old.isOpen && !keysSeen.has(old.resumeKey),
    };
    keysSeen.add(old.resumeKey);
    const kept = keptRunOf(run, run.playedAt);
    return [
      runs.put(printSummary(kept.summary)),
      ...kept.pieces.map((piece) => pieces.put(printPiece(run.id, piece))),
    ];
  });
  await Promise.all(writes);
}

/** Opens the database at its version. If an upgrade fails, it is undone whole. */
async function openAt(
  name: string,
  version?: number,
  addresses = new Map<string, string>(),
): Promise<RunDatabase> {
  const database: RunDatabase = await openDB<RunSchema>(name, version, {
    upgrade(_database, _from, to, transaction) {
      // Its failure also fails the opening, which reports it.
      transaction.done.catch(() => undefined);
      if (to === VERSION) upgrade(transaction, addresses).catch(() => abort(transaction));
    },
    // A later release in another tab cannot upgrade the database until this connection closes.
    blocking: () => database.close(),
  });
  return database;
}

/** A transaction that has failed already refuses to be aborted. */
export function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has been undone, which is all that was wanted.
  }
}

/** Rejects if the database cannot be opened, or belongs to a later release. */
export async function openRunDatabase(name: string): Promise<RunDatabase> {
  const found = await openAt(name);
  if (found.version === VERSION) return found;
  const addresses = await (
    found.version < VERSION ? addressesIn(found) : Promise.resolve(undefined)
  ).finally(() => found.close());
  return openAt(name, VERSION, addresses);
}
