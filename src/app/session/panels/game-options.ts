/** The choices before and after a game: its speed, and the pages that it links to. */
import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import type { SpeedPicker } from '@app/game/mode';
import { isFreePlay, type PlayRequest } from '../session-request';
import { AutopilotLink } from './autopilot-link';
import { SpeedButtons } from './speed-buttons';

@Component({
  selector: 'app-game-options',
  imports: [AutopilotLink, MatButton, RouterLink, SpeedButtons],
  template: `
    @if (speeds(); as picker) {
      <app-speed-buttons [picker]="picker" (chosen)="speedChosen.emit($event)" />
    }
    @for (link of links(); track $index) {
      <a matButton="outlined" data-pad-back [routerLink]="link.path" [queryParams]="link.query">{{
        link.label
      }}</a>
    }
    @if (isFreePlay() && request().screen.autopilot; as offer) {
      <app-autopilot-link [offer]="offer" />
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    a {
      flex: none;
      max-width: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameOptions {
  readonly request = input.required<PlayRequest>();
  readonly speeds = input.required<SpeedPicker | null>();
  readonly speedChosen = output<string>();

  protected readonly isFreePlay = computed(() => isFreePlay(this.request()));
  /** A daily challenge, a race and a league have fixed settings, so they link to no others. */
  protected readonly links = computed(() => {
    const { kind, screen } = this.request();
    return this.isFreePlay() || kind === 'autopilot' ? screen.links : [];
  });
}
