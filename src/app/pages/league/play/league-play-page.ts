/** Where an invitation leads: the league's game on its seed, and then the way to send the result back. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { GameSession } from '@app/session/game-session';
import type { PlayRequest } from '@app/session/session-request';
import { toQuery } from '@app/shared/address/query';
import { combineLatest, switchMap } from 'rxjs';
import { PlayArea } from '../../common/play-area/play-area';
import { openInvitation, type OpenedInvitation } from '../invitation/invitation';
import { injectBestTry } from './inject-best-try';
import { SendResult } from './send-result';

/** It is ordinary play, without the ways that lead to other settings. */
function requestFor({ screen, address, normalisedAddress, seed }: OpenedInvitation): PlayRequest {
  return { kind: 'play', isFixed: true, screen, address, normalisedAddress, seed };
}

@Component({
  selector: 'app-league-play-page',
  imports: [MatButton, PlayArea, RouterLink, SendResult],
  template: `
    @if (game(); as game) {
      <app-play-area [request]="game.request">
        <p class="callout">
          <strong
            ><bdi>{{ game.title }}</bdi></strong
          >{{ ' ' }}
          <ng-container i18n
            >Play as often as you like, and then send your best to the organiser.</ng-container
          >
        </p>
        @if (best() && session.phase() === 'ready') {
          <app-send-result [best]="best()" />
        }
        <app-send-result verdict [best]="best()" [class.early]="game.request.screen.course" />
      </app-play-area>
    } @else if (problem()) {
      <div class="page">
        <h1 i18n>This league cannot be played</h1>
        <p class="problem" role="alert">{{ problem() }}</p>
        <div class="actions"><a matButton="filled" routerLink="/menu" i18n>Choose a game</a></div>
      </div>
    }
  `,
  styles: `
    :host {
      display: block;
      height: 100%;

      // On a phone, the result stays high enough to show the button.
      --low-peek: 15rem;
    }
    .callout {
      overflow-wrap: anywhere;
      text-align: center;
    }
    strong {
      display: block;
    }
    // Before a sprint's splits.
    .early {
      order: -1;
    }
  `,
  providers: [GameSession],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeaguePlayPage {
  private readonly route = inject(ActivatedRoute);
  private readonly opened = toSignal(
    combineLatest([this.route.paramMap, this.route.queryParamMap]).pipe(
      switchMap(([path, query]) => openInvitation(path.get('mode') ?? '', toQuery(query))),
    ),
  );

  protected readonly game = computed(() => {
    const opened = this.opened();
    if (typeof opened !== 'object') return null;
    return { title: opened.title || opened.screen.title, request: requestFor(opened) };
  });
  protected readonly problem = computed(() => {
    const opened = this.opened();
    return typeof opened === 'string' ? opened : '';
  });
  protected readonly session = inject(GameSession);
  protected readonly best = injectBestTry(computed(() => this.game()?.request));
}
