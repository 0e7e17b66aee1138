/** Takes the replay of the page's address through every check, in a session of its own. */
import { inject, Injectable, Injector, type OnDestroy } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { gameAt, hasSettingsOf, type GameAtAddress } from '@app/catalogue/game-at';
import { GameEngineService } from '@app/game/game-engine.service';
import { OpeningError, openingProblemOf, type OpeningProblem } from '@app/game/replay-problems';
import { GameSession } from '@app/session/game-session';
import type { WatchRequest } from '@app/session/session-request';
import type { Query } from '@app/shared/address/param';
import { toQuery } from '@app/shared/address/query';
import { decodeReplay } from '@engine/replay/codec/codec';
import { canonicalCode } from '@engine/replay/codec/envelope';
import type { ReplaySummary } from '@engine/replay/timeline';
import type { Report } from '@engine/runtime/protocol';
import {
  catchError,
  from,
  map,
  merge,
  of,
  startWith,
  Subject,
  switchMap,
  type Observable,
} from 'rxjs';
import { ReplaySourcesService } from '../sharing/replay-sources.service';
import { senderIn } from '../sharing/sender';

interface DecodedReplay {
  /** The query that it was found by. */
  readonly source: Query;
  readonly code: string;
  readonly request: WatchRequest & GameAtAddress;
}

/** A replay that has passed every check. */
export interface VerifiedReplay extends DecodedReplay {
  readonly summary: ReplaySummary;
  /** Whether one person can play the same start today. */
  readonly canBeMatched: boolean;
  /** The same, in a game that has a ghost. */
  readonly canBeRaced: boolean;
  /** The name that it came with, or an empty text. */
  readonly sender: string;
  /** The sender, if the run is one that they can have played and that can be matched. */
  readonly challenger: string;
}

export type Verification =
  /** `share` is how much of the replay has been played, from 0 to 1. */
  | { readonly status: 'checking'; readonly share: number }
  | { readonly status: 'cancelled' }
  | { readonly status: 'refused'; readonly problem: OpeningProblem }
  | { readonly status: 'verified'; readonly verified: VerifiedReplay };

const STARTED: Verification = { status: 'checking', share: 0 };

function afterReport(decoded: DecodedReplay, report: Report): Verification {
  if (report.type === 'checking') return { status: 'checking', share: report.share };
  if (report.type === 'refused') throw new OpeningError(report.problem);
  const { survey: summary } = report;
  const { screen, replay } = decoded.request;
  // A race is played under the latest rules, so it is fair only if the ghost had the same start.
  const canBeMatched =
    hasSettingsOf(screen, summary.settings, replay.rules) &&
    summary.startsAsLatest &&
    (screen.people ?? screen.players?.length ?? 1) === 1;
  const canBeRaced = canBeMatched && !!screen.ghost;
  const sender = senderIn(decoded.source);
  const challenger = canBeMatched && !replay.autopilot ? sender : '';
  // A run under older rules may have another board than its mode has today.
  const request = { ...decoded.request, screen: { ...screen, settings: summary.settings } };
  return {
    status: 'verified',
    verified: { ...decoded, request, summary, canBeMatched, canBeRaced, sender, challenger },
  };
}

@Injectable()
export class VerificationService implements OnDestroy {
  private readonly route = inject(ActivatedRoute);
  private readonly sources = inject(ReplaySourcesService);
  private readonly commands = new Subject<'retry' | 'cancel'>();
  private readonly replayInjector = Injector.create({
    parent: inject(Injector),
    providers: [GameEngineService, GameSession],
  });

  /** The replay has its own session and engine, so that a race can run beside it. */
  readonly session = this.replayInjector.get(GameSession);
  readonly engine = this.replayInjector.get(GameEngineService);

  readonly state = toSignal(
    merge(this.route.queryParamMap, this.commands).pipe(
      switchMap((command) => {
        this.session.close();
        return command === 'cancel' ? of<Verification>({ status: 'cancelled' }) : this.verify();
      }),
    ),
    { initialValue: STARTED },
  );

  cancel(): void {
    this.commands.next('cancel');
  }

  retry(): void {
    this.commands.next('retry');
  }

  ngOnDestroy(): void {
    this.replayInjector.destroy();
  }

  private verify(): Observable<Verification> {
    return from(this.decode(toQuery(this.route.snapshot.queryParamMap))).pipe(
      switchMap((decoded) => {
        this.session.open(decoded.request);
        return this.engine.reports$.pipe(map((report) => afterReport(decoded, report)));
      }),
      startWith(STARTED),
      catchError((error: unknown) => {
        this.session.close();
        return of<Verification>({ status: 'refused', problem: openingProblemOf(error) });
      }),
    );
  }

  private async decode(source: Query): Promise<DecodedReplay> {
    const code = await this.sources.codeAt(source);
    const { replay, problem } = await decodeReplay(code);
    if (!replay) throw new OpeningError(problem);
    return {
      source,
      code: canonicalCode(code),
      request: { ...(await gameAt(replay.address, replay.settings)), kind: 'watch', replay },
    };
  }
}

/** The replay, for a component inside an `app-verification-gate`, which lives for just that one. */
export function injectVerifiedReplay(): VerifiedReplay {
  const state = inject(VerificationService).state();
  if (state.status !== 'verified') throw new Error('The replay has not been verified');
  return state.verified;
}
