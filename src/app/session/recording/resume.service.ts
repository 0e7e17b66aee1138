/** Finds the unfinished run that a game should open with. */
import { inject, Injectable } from '@angular/core';
import { ResumeFlagsService } from '@app/data/runs/resume-flags.service';
import { type SavedRun } from '@app/data/runs/run-save';
import { DATABASE_NAME } from '@app/shared/storage/database-name';
import {
  catchError,
  defer,
  distinctUntilChanged,
  map,
  merge,
  of,
  share,
  takeUntil,
  timer,
} from 'rxjs';
import type { RunOffers } from '../game-session';
import { isForReal, type PlayRequest } from '../session-request';
import { injectLazyLibrary } from './lazy-library';
import { resumeKeysOf } from './resume-keys';

/** After this long a new run is offered. The saved one still replaces it if it has not begun. */
export const MAX_WAIT_MS = 3000;

@Injectable({ providedIn: 'root' })
export class ResumeService {
  private readonly flags = inject(ResumeFlagsService);
  private readonly databaseName = inject(DATABASE_NAME);
  private readonly loadLibrary = injectLazyLibrary();

  /**
   * Where a flag says that there is a run, the game waits for it. Elsewhere a new run is ready at
   * once. The database is asked even then, since a crash of the browser can lose the flag.
   */
  offersFor(request: PlayRequest): RunOffers {
    if (!isForReal(request)) return of(null);
    const resumeKeys = resumeKeysOf(request);
    return defer(() => {
      const isExpected = resumeKeys.some((key) => this.flags.mayHaveRun(key));
      const found$ = defer(async () =>
        isExpected || (await this.hasDatabase()) ? this.find(resumeKeys, request) : null,
      ).pipe(
        catchError(() => of(null)),
        share(),
      );
      const meanwhile$ = isExpected
        ? timer(MAX_WAIT_MS).pipe(
            map(() => null),
            takeUntil(found$),
          )
        : of(null);
      return merge(meanwhile$, found$).pipe(distinctUntilChanged());
    });
  }

  /** An address with a seed asks for that game, and no other. */
  private async find(
    resumeKeys: readonly string[],
    { seed }: PlayRequest,
  ): Promise<SavedRun | null> {
    const { library } = await this.loadLibrary();
    for (const resumeKey of resumeKeys) {
      const saved = await library.unfinished(resumeKey);
      if (saved && (seed === null || seed === saved.replay.seed)) return saved;
    }
    return null;
  }

  /** This spares a new player the loading of the library. */
  private async hasDatabase(): Promise<boolean> {
    return (await indexedDB.databases()).some(({ name }) => name === this.databaseName);
  }
}
