/** The navigation as a drawer over the page. It is loaded when it is first opened. */
import { ChangeDetectionStrategy, Component, model } from '@angular/core';
import { MatSidenav, MatSidenavContainer } from '@angular/material/sidenav';
import { Navigation } from './navigation';

@Component({
  selector: 'app-drawer',
  imports: [MatSidenav, MatSidenavContainer, Navigation],
  template: `
    <mat-sidenav-container [class.closed]="!isOpen()">
      <mat-sidenav [opened]="isOpen()" (closedStart)="isOpen.set(false)">
        <app-navigation (chosen)="isOpen.set(false)" />
      </mat-sidenav>
    </mat-sidenav-container>
  `,
  styles: `
    mat-sidenav-container {
      position: absolute;
      inset: 0;
      z-index: 3;
      background: none;
    }
    mat-sidenav {
      width: 15rem;
      background: var(--mat-sys-surface-container-low);
    }
    .closed {
      pointer-events: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Drawer {
  readonly isOpen = model.required<boolean>();
}
