/** The page at `#/play/:mode`: loads the mode, reads the address, and shows the game or the problem. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { entryFor, MODE_IDS } from '@app/catalogue/catalogue';
import { SettingsService } from '@app/data/settings/settings.service';
import { addressOf, SPEED, type Mode, type SpeedPicker } from '@app/game/mode';
import type { PlayRequest } from '@app/session/game-session';
import {
  flagParam,
  readParams,
  SEED_PARAM,
  type ParamProblem,
  type Query,
} from '@app/shared/address/param';
import { toQuery } from '@app/shared/address/query';
import { catchError, combineLatest, from, of, switchMap, type Observable } from 'rxjs';
import { PlayArea } from '../common/play-area/play-area';
import { AddressProblems } from './address-problems';

interface Content {
  readonly request?: PlayRequest;
  readonly speeds?: SpeedPicker | null;
  readonly problems?: readonly ParamProblem[];
  /** What is wrong when it is not a parameter. */
  readonly trouble?: string;
}

const NOTHING_YET: Content = {};
const NOT_LOADED = 'The game could not be loaded. Check the connection, then reload the page.';

@Component({
  selector: 'app-play-page',
  imports: [AddressProblems, PlayArea],
  template: `
    @let shown = content();
    @if (shown.request; as request) {
      <app-play-area
        [request]="request"
        [speeds]="shown.speeds ?? null"
        (speedChosen)="chooseSpeed($event)"
      />
    } @else if (shown.problems || shown.trouble) {
      <app-address-problems [problems]="shown.problems ?? []" [trouble]="shown.trouble" />
    }
  `,
  styles: ':host { display: block; height: 100%; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  private readonly route = inject(ActivatedRoute);
  private readonly router = inject(Router);
  private readonly settings = inject(SettingsService);

  protected readonly content = toSignal(
    combineLatest([this.route.paramMap, this.route.queryParamMap]).pipe(
      switchMap(([, query]) => this.load(this.modeId, toQuery(query))),
    ),
    { initialValue: NOTHING_YET },
  );

  private get modeId(): string {
    return this.route.snapshot.paramMap.get('mode') ?? '';
  }

  protected chooseSpeed(speed: string): void {
    this.settings.change({ speeds: { ...this.settings.value().speeds, [this.modeId]: speed } });
    void this.router.navigate([], {
      queryParams: { [SPEED]: speed },
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
  }

  private load(id: string, query: Query): Observable<Content> {
    const entry = entryFor(id, query);
    if (!entry)
      return of({
        trouble: `There is no game called “${id}”. The games are ${MODE_IDS.join(', ')}.`,
      });
    return from(entry.load()).pipe(
      switchMap((mode) => this.open(mode, { [SPEED]: this.rememberedSpeed(id, mode), ...query })),
      catchError(() => of({ trouble: NOT_LOADED })),
    );
  }

  private rememberedSpeed(id: string, mode: Mode): string | undefined {
    const speed = this.settings.value().speeds[id];
    return mode.params[SPEED]?.options?.find((option) => option === speed);
  }

  private async open(mode: Mode, query: Query): Promise<Content> {
    const common = readParams({ seed: SEED_PARAM, autopilot: flagParam() }, query);
    const opened = mode.open(query);
    if (!opened.screen || common.problems.length > 0) {
      return { problems: [...(opened.problems ?? []), ...common.problems] };
    }
    const address = addressOf(this.modeId, mode, query);
    const request = { screen: opened.screen, seed: common.values.seed, address };
    if (!common.values.autopilot) return { request, speeds: opened.speeds };
    const { handOver } = await import('@app/session/autopilot/hand-over');
    return handOver(request);
  }
}
