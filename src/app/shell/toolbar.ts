/** The bar at the top: the navigation's button, the name, the other pages, mute and full screen. */
import { ChangeDetectionStrategy, Component, DOCUMENT, inject, input, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatIconButton } from '@angular/material/button';
import { MatToolbar } from '@angular/material/toolbar';
import { RouterLink } from '@angular/router';
import { SettingsService } from '@app/data/settings/settings.service';
import { Icon } from '@app/shared/icons/icon';
import mdiFullscreenExit from '@mdi/svg/svg/fullscreen-exit.svg';
import mdiFullscreen from '@mdi/svg/svg/fullscreen.svg';
import mdiMenu from '@mdi/svg/svg/menu.svg';
import mdiVolumeHigh from '@mdi/svg/svg/volume-high.svg';
import mdiVolumeOff from '@mdi/svg/svg/volume-off.svg';
import { fromEvent, map } from 'rxjs';
import { UpdateOffer } from './offline/update-offer';
import { Shortcuts } from './shortcuts';

@Component({
  selector: 'app-toolbar',
  imports: [Icon, MatIconButton, MatToolbar, RouterLink, Shortcuts, UpdateOffer],
  template: `
    @let isMuted = settings.value().muted;
    <mat-toolbar role="banner">
      <button
        matIconButton
        aria-label="Navigation"
        i18n-aria-label
        [attr.aria-expanded]="isNavigationOpen()"
        (click)="navigationToggled.emit()"
      >
        <app-icon [svg]="icons.mdiMenu" />
      </button>
      <a routerLink="/menu"><img src="icon.svg" alt="" width="28" height="28" />{{ appName }}</a>
      @defer (on timer(3s)) {
        <app-update-offer />
      } @error {
        <!-- Nobody asked for it, and the next visit tries again. -->
      }
      @if (!isNavigationOpen()) {
        <app-shortcuts />
      }
      <button
        matIconButton
        aria-label="Mute"
        i18n-aria-label
        [attr.aria-pressed]="isMuted"
        (click)="settings.toggleMute()"
      >
        <app-icon [svg]="isMuted ? icons.mdiVolumeOff : icons.mdiVolumeHigh" />
      </button>
      @if (document.fullscreenEnabled) {
        <button
          matIconButton
          aria-label="Full screen"
          i18n-aria-label
          [attr.aria-pressed]="isFullScreen()"
          (click)="toggleFullScreen()"
        >
          <app-icon [svg]="isFullScreen() ? icons.mdiFullscreenExit : icons.mdiFullscreen" />
        </button>
      }
    </mat-toolbar>
  `,
  styles: `
    mat-toolbar {
      gap: 0.25rem;
      height: 3rem;
      padding: 0 0.5rem;
      overflow: hidden;
      background: var(--toolbar-background, var(--mat-sys-surface-container-low));
    }
    @media (height < 26rem) {
      mat-toolbar {
        height: 2.5rem;
      }
    }
    a {
      display: flex;
      gap: 0.5rem;
      align-items: center;
      margin-inline-end: auto;
      overflow: hidden;
      color: inherit;
      font: 600 1.3rem var(--font-display);
      text-decoration: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Toolbar {
  readonly isNavigationOpen = input.required<boolean>();
  readonly navigationToggled = output();

  protected readonly appName = 'Snake Arcade';
  protected readonly document = inject(DOCUMENT);
  protected readonly settings = inject(SettingsService);
  protected readonly icons = {
    mdiFullscreen,
    mdiFullscreenExit,
    mdiMenu,
    mdiVolumeHigh,
    mdiVolumeOff,
  };
  protected readonly isFullScreen = toSignal(
    fromEvent(this.document, 'fullscreenchange').pipe(map(() => !!this.document.fullscreenElement)),
    { initialValue: false },
  );

  protected toggleFullScreen(): void {
    const { document } = this;
    const change = this.isFullScreen()
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    // A browser may refuse, and then nothing has changed.
    change.catch(() => undefined);
  }
}
