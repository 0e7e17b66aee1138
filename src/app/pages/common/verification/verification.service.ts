/** Takes the replay of the page's address through every check, in a worker of its own. */
import { inject, Injectable, signal, type OnDestroy } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { hasSettingsOf, screenFor } from '@app/catalogue/screen-for';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import type { Query } from '@app/shared/address/param';
import { toQuery } from '@app/shared/address/query';
import type { Report } from '@engine/protocol';
import { decodeReplay } from '@engine/replay/codec/codec';
import { ReplayProblem, type Replay } from '@engine/replay/replay';
import type { Survey } from '@engine/replay/timeline';
import type { Observable } from 'rxjs';
import { catchError, from, map, merge, of, startWith, Subject, switchMap } from 'rxjs';
import { ReplaySourcesService } from '../sharing/replay-sources.service';

interface Unpacked {
  /** The query that it was found by. */
  readonly source: Query;
  readonly code: string;
  readonly replay: Replay;
  readonly screen: Screen;
}

/** A replay that has passed every check. */
export interface Checked extends Unpacked {
  readonly survey: Survey;
  readonly canBeRaced: boolean;
}

/** How the check stands: one member is set. */
export interface Screening {
  /** The share of the replay that has been played, from 0 to 1. */
  readonly share?: number;
  readonly isCancelled?: true;
  /** Follows "This replay". */
  readonly problem?: string;
  readonly checked?: Checked;
}

function afterReport(unpacked: Unpacked, report: Report): Screening {
  if (report.type === 'checking') return { share: report.share };
  if (report.type === 'refused') throw new ReplayProblem(report.problem);
  const { survey } = report;
  const canBeRaced = hasSettingsOf(unpacked.screen, survey) && !!unpacked.screen.ghost;
  const screen = { ...unpacked.screen, settings: survey.settings };
  return { checked: { ...unpacked, screen, survey, canBeRaced } };
}

@Injectable()
export class VerificationService implements OnDestroy {
  private readonly route = inject(ActivatedRoute);
  private readonly sources = inject(ReplaySourcesService);
  private readonly wishes = new Subject<'check' | 'cancel'>();
  private readonly current = signal<Screening>({ share: 0 });

  /** It shows the replay and never a game, so a race can run beside it. */
  readonly engine = new GameEngineService();
  readonly state = this.current.asReadonly();

  constructor() {
    merge(this.route.queryParamMap, this.wishes)
      .pipe(
        switchMap((wish) => {
          this.engine.close();
          return wish === 'cancel' ? of<Screening>({ isCancelled: true }) : this.check();
        }),
        takeUntilDestroyed(),
      )
      .subscribe((screening) => this.current.set(screening));
  }

  cancel(): void {
    this.wishes.next('cancel');
  }

  retry(): void {
    this.wishes.next('check');
  }

  ngOnDestroy(): void {
    this.engine.close();
  }

  private check(): Observable<Screening> {
    return from(this.unpack(toQuery(this.route.snapshot.queryParamMap))).pipe(
      switchMap((unpacked) => {
        this.engine.open(() => unpacked.screen.createWorker());
        this.engine.watch(unpacked.replay);
        return this.engine.reports$.pipe(map((report) => afterReport(unpacked, report)));
      }),
      startWith({ share: 0 }),
      catchError((error: unknown) => {
        if (!(error instanceof ReplayProblem)) throw error;
        this.engine.close();
        return of({ problem: error.message });
      }),
    );
  }

  private async unpack(source: Query): Promise<Unpacked> {
    const code = await this.sources.codeAt(source);
    const { replay, problem } = await decodeReplay(code);
    if (!replay) throw new ReplayProblem(problem);
    return { source, code, replay, screen: await screenFor(replay.address) };
  }
}

/** The replay, for a component inside an `app-verification-gate`, which lives for just that one. */
export function injectChecked(): Checked {
  const { checked } = inject(VerificationService).state();
  if (!checked) throw new Error('The replay has not been checked');
  return checked;
}
