/** Finds the unfinished run that a game should open with. */
import { inject, Injectable } from '@angular/core';
import { resumeKeyOf, type SavedRun } from '@app/data/runs/recorded-run';
import { ResumeFlagsService } from '@app/data/runs/resume-flags.service';
import { DATABASE_NAME } from '@app/shared/storage/database-name';
import { catchError, defer, filter, of, startWith } from 'rxjs';
import type { RunOffers } from '../game-session';
import { isPlayedByPerson, type PlayRequest } from '../session-request';
import { injectLazyLibrary } from './lazy-library';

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
    if (!isPlayedByPerson(request)) return of(null);
    const resumeKey = resumeKeyOf(request.kind, request.normalisedAddress);
    const find = (): Promise<SavedRun | null> => this.find(resumeKey, request);
    return defer(() => {
      if (this.flags.mayHaveRun(resumeKey)) return defer(find).pipe(catchError(() => of(null)));
      return defer(async () => ((await this.hasDatabase()) ? find() : null)).pipe(
        catchError(() => of(null)),
        filter((saved) => saved !== null),
        startWith(null),
      );
    });
  }

  /** An address with a seed asks for that game, and no other. */
  private async find(resumeKey: string, { seed }: PlayRequest): Promise<SavedRun | null> {
    const saved = await (await this.loadLibrary()).unfinished(resumeKey);
    return saved && (seed === null || seed === saved.replay.seed) ? saved : null;
  }

  /** This spares a new player the loading of the library. */
  private async hasDatabase(): Promise<boolean> {
    return (await indexedDB.databases()).some(({ name }) => name === this.databaseName);
  }
}
