/** Runs transactions on the run database without ever throwing, and reopens it when it has closed. */
import { inject, Injectable, signal, type OnDestroy } from '@angular/core';
import { DATABASE_NAME } from '@app/shared/storage/database-name';
import { abort, openRunDatabase, type RunDatabase } from './run-database';
import { RunReader, RunWriter } from './run-transaction';

/** Some browsers never answer a request to open. */
export const OPEN_LIMIT_MS = 10_000;

/** `blocked`: the browser allows no IndexedDB. `full`: the site's quota is used up. */
export type StoreProblem = 'blocked' | 'full' | 'failed';

export type Attempt<Value> =
  | { readonly value: Value; readonly problem?: never }
  | { readonly value?: never; readonly problem: StoreProblem };

class TooSlow extends Error {}

function problemOf(error: unknown): StoreProblem {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'SecurityError' || typeof indexedDB === 'undefined' ? 'blocked' : 'failed';
}

/** Resolves once the transaction is committed. If the work fails, none of it is. */
async function committed<Value>(
  transaction: { done: Promise<void>; abort(): void },
  work: Promise<Value>,
): Promise<Value> {
  work.catch(() => abort(transaction));
  return (await Promise.all([work, transaction.done]))[0];
}

@Injectable({ providedIn: 'root' })
export class RunStoreService implements OnDestroy {
  private readonly name = inject(DATABASE_NAME);
  private readonly changes = signal(0);
  private opening: Promise<RunDatabase> | null = null;
  /** Rejects once the present opening has taken too long. */
  private deadline = new Promise<never>(() => undefined);
  private isDestroyed = false;

  /** Rises whenever a list of runs may be out of date. */
  readonly revision = this.changes.asReadonly();

  revise(): void {
    this.changes.update((count) => count + 1);
  }

  read<Value>(work: (reader: RunReader) => Promise<Value>): Promise<Attempt<Value>> {
    return this.attempt((database) => {
      const transaction = database.transaction<['runs', 'pieces']>(['runs', 'pieces']);
      return committed(transaction, work(new RunReader<'readonly'>(transaction)));
    });
  }

  /** Tabs take turns, so the work sees no other's half-done change. It may be run twice. */
  write<Value>(work: (writer: RunWriter) => Promise<Value>): Promise<Attempt<Value>> {
    return this.attempt((database) => {
      const transaction = database.transaction<['runs', 'pieces'], 'readwrite'>(
        ['runs', 'pieces'],
        'readwrite',
      );
      return committed(transaction, work(new RunWriter(transaction)));
    });
  }

  ngOnDestroy(): void {
    this.isDestroyed = true;
    this.disconnect();
  }

  /** Safari closes the connection of a tab in the background, so a failure gets a second try. */
  private async attempt<Value>(
    action: (database: RunDatabase) => Promise<Value>,
  ): Promise<Attempt<Value>> {
    const first = await this.attemptOnce(action);
    return first.problem === 'failed' ? this.attemptOnce(action) : first;
  }

  private async attemptOnce<Value>(
    action: (database: RunDatabase) => Promise<Value>,
  ): Promise<Attempt<Value>> {
    if (this.isDestroyed) return { problem: 'failed' };
    const opening = (this.opening ??= this.connect());
    try {
      return { value: await action(await Promise.race([opening, this.deadline])) };
    } catch (error) {
      const problem = problemOf(error);
      // An opening that is merely slow is left to finish.
      if (opening === this.opening && problem !== 'full' && !(error instanceof TooSlow))
        this.disconnect();
      return { problem };
    }
  }

  private connect(): Promise<RunDatabase> {
    const opening = openRunDatabase(this.name);
    this.deadline = new Promise((_, reject) => {
      const timer = setTimeout(() => {
        reject(new TooSlow());
        this.awaitLate(opening);
      }, OPEN_LIMIT_MS);
      const stop = (): void => clearTimeout(timer);
      opening.then(stop, stop);
    });
    this.deadline.catch(() => undefined);
    return opening;
  }

  /** Meanwhile every attempt fails at once. If no answer comes, the next one asks afresh. */
  private awaitLate(opening: Promise<RunDatabase>): void {
    const timer = setTimeout(() => opening === this.opening && this.disconnect(), OPEN_LIMIT_MS);
    const answered = (): void => {
      clearTimeout(timer);
      this.revise();
    };
    opening.then(answered, answered);
  }

  private disconnect(): void {
    this.opening?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.opening = null;
  }
}
