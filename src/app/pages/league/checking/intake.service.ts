/** Takes pasted text and dropped files into a league. It outlives the page, so a replay can be watched meanwhile. */
import { inject, Injectable, Injector, signal } from '@angular/core';
import { describeFileError } from '@app/data/files/file-problem';
import { readFile } from '@app/data/files/read-file';
import type { Entry } from '@app/data/leagues/league';
import { withEntries } from '@app/data/leagues/league-edits';
import { LeaguesService } from '@app/data/leagues/leagues.service';
import { OpeningError } from '@app/game/replay-problems';
import { decodeDamagedText } from '@app/shared/files/decode-text';
import { icu } from '@app/shared/formatting/icu';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { finalize, last, tap, type Subscription } from 'rxjs';
import type { Checked } from './check-result';
import { checkResults } from './check-results';
import { findResults, type SentResult } from './find-results';
import { WorkerNotLoadedError } from './replay-checker';
import { sortOut, type Refusal, type SortedOut } from './sort-out';

const FILE_LIMIT_MIB = 32;

export type Intake = { readonly leagueId: string } & (
  | { readonly status: 'checking'; readonly done: number; readonly total: number }
  | { readonly status: 'cancelled' | 'notLoaded' }
  | ({ readonly status: 'finished' } & SortedOut)
);

@Injectable({ providedIn: 'root' })
export class IntakeService {
  private readonly leagues = inject(LeaguesService);
  private readonly feedback = inject(FeedbackService);
  private readonly injector = inject(Injector);
  private readonly current = signal<Intake | null>(null);
  private checking: Subscription | undefined;
  private results: readonly SentResult[] = [];

  /** The latest check. */
  readonly intake = this.current.asReadonly();
  /** A sentence for each of the latest files that gave nothing to check. */
  readonly unreadFiles = signal<readonly string[]>([]);

  /** Says whether the text held anything to check. */
  takeText(leagueId: string, text: string): boolean {
    return this.check(leagueId, findResults(text));
  }

  async takeFiles(leagueId: string, files: readonly File[]): Promise<void> {
    const problems: string[] = [];
    const read = async (file: File): Promise<SentResult[]> => {
      try {
        const found = findResults(
          decodeDamagedText(await readFile(file, FILE_LIMIT_MIB)),
          file.name,
        );
        if (found.length === 0)
          problems.push($localize`“${isolate(file.name)}:file:” holds no result link or replay.`);
        return found;
      } catch (error) {
        problems.push(describeFileError(file, error));
        return [];
      }
    };
    this.check(leagueId, (await Promise.all(files.map(read))).flat());
    this.unreadFiles.set(problems);
  }

  cancel(): void {
    this.checking?.unsubscribe();
    this.current.update((intake) => intake && { leagueId: intake.leagueId, status: 'cancelled' });
  }

  /** Counts a sound run that was refused for its name, or as a copy. */
  overrule(refusal: Refusal, entry: Entry): void {
    const intake = this.current();
    if (intake?.status !== 'finished') return;
    this.add(intake.leagueId, [entry]);
    const refused = intake.refused.filter((other) => other !== refusal);
    this.current.set({ ...intake, refused, counted: [...intake.counted, entry] });
  }

  /** What comes in during a check joins it, and the check starts again. */
  private check(leagueId: string, found: readonly SentResult[]): boolean {
    const league = this.leagues.find(leagueId);
    this.unreadFiles.set([]);
    if (!league || found.length === 0) return false;
    const before = this.current();
    const isJoining = before?.status === 'checking' && before.leagueId === leagueId;
    const results = (this.results = [...(isJoining ? this.results : []), ...found]);
    const showProgress = (done: number): void =>
      this.current.set({ leagueId, status: 'checking', done, total: results.length });

    this.checking?.unsubscribe();
    showProgress(0);
    const scope = Injector.create({ providers: [], parent: this.injector });
    this.checking = checkResults(results, league, scope)
      .pipe(
        tap(({ length }) => showProgress(length)),
        last(),
        finalize(() => scope.destroy()),
      )
      .subscribe({
        next: (checked) => this.finish(leagueId, checked),
        error: (error: unknown) => this.fail(leagueId, error),
      });
    return true;
  }

  private finish(leagueId: string, checked: readonly Checked[]): void {
    const sorted = sortOut(checked, this.leagues.find(leagueId)?.entries ?? []);
    if (sorted.counted.length > 0) this.add(leagueId, sorted.counted);
    this.current.set({ leagueId, status: 'finished', ...sorted });
  }

  private fail(leagueId: string, error: unknown): void {
    this.current.set({ leagueId, status: 'notLoaded' });
    if (!(error instanceof WorkerNotLoadedError || error instanceof OpeningError)) throw error;
  }

  private add(leagueId: string, entries: readonly Entry[]): void {
    const change = this.leagues.change(leagueId, (league) => withEntries(league, entries));
    const message = icu($localize`Added {count, plural, one {# result} other {# results}}.`, {
      count: entries.length,
    });
    this.feedback.changed(message, change);
  }
}
