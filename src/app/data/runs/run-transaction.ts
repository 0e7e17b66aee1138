/** The reads and writes of one transaction. Each touches only the rows that it is asked for. */
import type { IDBPObjectStore, IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { isEarlierKeyOf, type KeptRun, type RunSummary } from './kept-run';
import type { RunUpdate } from './merging';
import type { RunSchema } from './run-database';
import { pieceSchema, printPiece, printSummary, summarySchema } from './stored-formats';

type Stores = ['runs', 'pieces'];

/** A row that this release cannot read is passed over, and left as it is. */
function readable(row: unknown): RunSummary | undefined {
  const read = v.safeParse(summarySchema, row);
  return read.success ? read.output : undefined;
}

/** Every key of two parts that starts with this one. */
function startingWith(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first, -Infinity], [first, Infinity]);
}

export class RunReader<Mode extends IDBTransactionMode = IDBTransactionMode> {
  protected readonly runs: IDBPObjectStore<RunSchema, Stores, 'runs', Mode>;
  protected readonly pieces: IDBPObjectStore<RunSchema, Stores, 'pieces', Mode>;

  constructor(transaction: IDBPTransaction<RunSchema, Stores, Mode>) {
    this.runs = transaction.objectStore('runs');
    this.pieces = transaction.objectStore('pieces');
  }

  async summary(id: string): Promise<RunSummary | undefined> {
    return readable(await this.runs.get(id));
  }

  async run(id: string): Promise<KeptRun | undefined> {
    const [summary, rows] = await Promise.all([
      this.summary(id),
      this.pieces.getAll(startingWith(id)),
    ]);
    const pieces = v.safeParse(v.array(pieceSchema), rows);
    return summary && { summary, pieces: pieces.success ? pieces.output : [] };
  }

  /** Every id, the newest first. */
  async ids(): Promise<string[]> {
    return (await this.runs.index('order').getAllKeys()).reverse();
  }

  async withFingerprint(fingerprint: string): Promise<RunSummary | undefined> {
    return readable(await this.runs.index('fingerprint').get(fingerprint));
  }

  /** Some of the runs, the newest first, after skipping the newest few. */
  latest(count: number, skipped = 0): Promise<RunSummary[]> {
    return this.newest('order', null, count, skipped);
  }

  /** The latest few under each key that the series is stored under, in no order. */
  async latestIn(series: string, count: number): Promise<RunSummary[]> {
    const earlier = (await this.keysIn('series')).filter((key) => isEarlierKeyOf(series, key));
    const found = [series, ...earlier].map((key) =>
      this.newest('series', startingWith(key), count),
    );
    return (await Promise.all(found)).flat();
  }

  latestOpen(resumeKey: string, count: number): Promise<RunSummary[]> {
    return this.newest('open', startingWith(resumeKey), count);
  }

  /** The latest run under each key of a series. */
  async latestOfEachSeries(): Promise<RunSummary[]> {
    const found: RunSummary[] = [];
    let cursor = await this.runs.index('series').openCursor(null, 'prev');
    for (; cursor; cursor = await cursor.continue([cursor.key[0], -Infinity])) {
      const summary = readable(cursor.value);
      if (summary) found.push(summary);
    }
    return found;
  }

  /** The resume key of every open run. */
  openKeys(): Promise<string[]> {
    return this.keysIn('open');
  }

  /** The runs that are neither pinned nor restored, the oldest first, leaving out the newest few. */
  async *oldestUnpinned(spared: number): AsyncGenerator<RunSummary> {
    const index = this.runs.index('unpinned');
    let left = (await index.count()) - spared;
    for (
      let cursor = await index.openCursor();
      cursor && left-- > 0;
      cursor = await cursor.continue()
    ) {
      const summary = readable(cursor.value);
      if (summary) yield summary;
    }
  }

  private async keysIn(index: 'series' | 'open'): Promise<string[]> {
    const keys: string[] = [];
    let cursor = await this.runs.index(index).openKeyCursor();
    for (; cursor; cursor = await cursor.continue([cursor.key[0], Infinity]))
      keys.push(cursor.key[0]);
    return keys;
  }

  private async newest(
    index: 'order' | 'series' | 'open',
    range: IDBKeyRange | null,
    count: number,
    skipped = 0,
  ): Promise<RunSummary[]> {
    const found: RunSummary[] = [];
    let cursor = await this.runs.index(index).openCursor(range, 'prev');
    if (cursor && skipped > 0) cursor = await cursor.advance(skipped);
    for (; cursor && found.length < count; cursor = await cursor.continue()) {
      const summary = readable(cursor.value);
      if (summary) found.push(summary);
    }
    return found;
  }
}

export class RunWriter extends RunReader<'readwrite'> {
  /** The clock's time, or just after the latest run if the clock is not past that. */
  async nextOrder(): Promise<number> {
    const latest = await this.runs.index('order').openKeyCursor(null, 'prev');
    return Math.max(Date.now(), (latest?.key ?? 0) + 1);
  }

  async update({ summary, piece }: RunUpdate): Promise<void> {
    if (piece?.fromTick === 0) await this.pieces.delete(startingWith(summary.id));
    if (piece) await this.pieces.put(printPiece(summary.id, piece));
    await this.runs.put(printSummary(summary));
  }

  /** Stores a run in place of any with its id. */
  async put({ summary, pieces }: KeptRun): Promise<void> {
    await this.pieces.delete(startingWith(summary.id));
    for (const piece of pieces) await this.pieces.put(printPiece(summary.id, piece));
    await this.runs.put(printSummary(summary));
  }

  async delete(id: string): Promise<void> {
    await this.pieces.delete(startingWith(id));
    await this.runs.delete(id);
  }
}
