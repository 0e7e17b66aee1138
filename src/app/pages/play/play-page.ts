/** The page at `#/play/:mode`: loads the mode, reads the address, and shows the game or the problem. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { entryFor } from '@app/catalogue/catalogue';
import { SettingsService } from '@app/data/settings/settings.service';
import { SPEED, type Mode } from '@app/game/mode';
import { GameSession } from '@app/session/game-session';
import { type Query } from '@app/shared/address/param';
import { toQuery } from '@app/shared/address/query';
import { catchError, combineLatest, from, map, of, switchMap, type Observable } from 'rxjs';
import { PlayArea } from '../common/play-area/play-area';
import { AddressProblems } from './address-problems';
import { contentFor, type PlayContent } from './play-content';

@Component({
  selector: 'app-play-page',
  imports: [AddressProblems, PlayArea],
  template: `
    @if (content(); as shown) {
      @if (shown.kind === 'game') {
        <app-play-area
          [request]="shown.request"
          [speeds]="shown.speeds"
          (speedChosen)="chooseSpeed($event)"
        />
      } @else {
        <app-address-problems [problem]="shown" />
      }
    }
  `,
  styles: ':host { display: block; height: 100%; }',
  providers: [GameSession],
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
  );

  private get modeId(): string {
    return this.route.snapshot.paramMap.get('mode') ?? '';
  }

  protected chooseSpeed(speed: string): void {
    this.settings.change({ speeds: { ...this.settings.value().speeds, [this.modeId]: speed } });
    const shown = this.content();
    // A new address would load the same game again, and lose a key that is pressed meanwhile.
    if (shown?.kind === 'game' && shown.speeds?.value === speed) return;
    void this.router.navigate([], {
      queryParams: { [SPEED]: speed },
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
  }

  private load(id: string, query: Query): Observable<PlayContent> {
    const entry = entryFor(id, query);
    if (!entry) return of({ kind: 'unknownMode', mode: id });
    return from(entry.load()).pipe(
      map((mode) => contentFor(id, mode, { [SPEED]: this.rememberedSpeed(id, mode), ...query })),
      catchError(() => of<PlayContent>({ kind: 'notLoaded' })),
    );
  }

  private rememberedSpeed(id: string, mode: Mode): string | undefined {
    const speed = this.settings.value().speeds[id];
    return mode.params[SPEED]?.options?.find((option) => option === speed);
  }
}
