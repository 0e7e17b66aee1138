/** The page at `#/editor/levels`: every level that the player has made or opened. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { SavedLevelsService } from '@app/data/levels/saved-levels.service';
import { Icon } from '@app/shared/icons/icon';
import { UndoButton } from '@app/shared/messages/undo-button';
import { orchard } from '@app/stage/worlds/orchard';
import { showWorld } from '@app/stage/worlds/world.service';
import mdiFolderOpen from '@mdi/svg/svg/folder-open.svg';
import mdiPlus from '@mdi/svg/svg/plus.svg';
import { LevelActionsService } from './level-actions.service';
import { LevelCard } from './level-card';

@Component({
  selector: 'app-levels-page',
  imports: [Icon, LevelCard, MatButton, RouterLink, UndoButton],
  template: `
    <div class="page">
      <header class="actions">
        <h1 i18n>My levels</h1>
        <app-undo-button />
        <div class="actions">
          <button matButton="elevated" (click)="actions.openFile()">
            <app-icon [svg]="icons.mdiFolderOpen" /><ng-container i18n>Open level</ng-container>
          </button>
          <button matButton="filled" data-pad-start (click)="actions.startNew()">
            <app-icon [svg]="icons.mdiPlus" /><ng-container i18n>New level</ng-container>
          </button>
        </div>
      </header>
      @if (levels().length > 0) {
        <ul>
          @for (saved of levels(); track saved.id) {
            <li><app-level-card [saved]="saved" /></li>
          }
        </ul>
      }
      <p class="card note">
        @if (levels().length > 0) {
          <ng-container i18n
            >Your levels are kept in this browser, and go into its
            <a routerLink="/scores">backup</a>.</ng-container
          >
        } @else {
          <ng-container i18n
            >You have no levels yet. Each one that you draw is kept here by itself.</ng-container
          >
        }
        {{ ' '
        }}<ng-container i18n
          >“Open level” reads level files, and maps from nSnake and GNOME Nibbles.</ng-container
        >
      </p>
    </div>
  `,
  styles: `
    .page {
      max-width: 76rem;
    }
    h1 {
      margin-inline-end: auto;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
      gap: 1rem;
      margin: 0;
      padding: 0;
      list-style: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelsPage {
  protected readonly levels = inject(SavedLevelsService).all;
  protected readonly actions = inject(LevelActionsService);
  protected readonly icons = { mdiFolderOpen, mdiPlus };

  constructor() {
    showWorld(() => orchard);
  }
}
