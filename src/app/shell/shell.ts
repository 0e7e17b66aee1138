/** The frame around every page: the toolbar, and the navigation, which is a drawer on small screens. */
import { BreakpointObserver } from '@angular/cdk/layout';
import { ChangeDetectionStrategy, Component, effect, inject, linkedSignal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatSidenav, MatSidenavContainer, MatSidenavContent } from '@angular/material/sidenav';
import { RouterOutlet } from '@angular/router';
import { map } from 'rxjs';
import { ScoreFileDrop } from '../leaderboard/score-file-drop';
import { AttentionService } from '../play/attention.service';
import { AppearanceService } from '../settings/appearance.service';
import { StorageNotice } from '../storage/storage-notice';
import { Navigation } from './navigation';
import { Toolbar } from './toolbar';

const ROOMY = '(min-width: 1100px) and (min-height: 500px)';

@Component({
  selector: 'app-shell',
  imports: [
    MatSidenav,
    MatSidenavContainer,
    MatSidenavContent,
    Navigation,
    RouterOutlet,
    ScoreFileDrop,
    StorageNotice,
    Toolbar,
  ],
  template: `
    <app-toolbar [isNavigationOpen]="isOpen()" (navigationToggled)="isOpen.set(!isOpen())" />
    <mat-sidenav-container appScoreFileDrop>
      <mat-sidenav
        [mode]="isRoomy() ? 'side' : 'over'"
        [opened]="isOpen()"
        (closedStart)="isOpen.set(false)"
        [disableClose]="isRoomy()"
      >
        <app-navigation (chosen)="isOpen.set(isRoomy())" />
      </mat-sidenav>
      <mat-sidenav-content>
        <app-storage-notice />
        <main #main><router-outlet (activate)="main.scrollTop = 0" /></main>
      </mat-sidenav-content>
    </mat-sidenav-container>
  `,
  styleUrl: './shell.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  protected readonly isRoomy = toSignal(
    inject(BreakpointObserver)
      .observe(ROOMY)
      .pipe(map(({ matches }) => matches)),
    { requireSync: true },
  );
  protected readonly isOpen = linkedSignal(this.isRoomy);

  constructor() {
    inject(AppearanceService);
    const attention = inject(AttentionService);
    effect(() => attention.setCovered(this.isOpen() && !this.isRoomy()));
  }
}
