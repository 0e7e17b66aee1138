/** The frame around every page: the toolbar, and the navigation, which is a drawer where a game needs the room. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { NavigationError, NavigationStart, Router, RouterOutlet } from '@angular/router';
import { followKeyboardLayout } from '@app/session/input/keyboard-layout';
import { CoverService } from '@app/shared/cover/cover.service';
import { FocusKeeper } from '@app/shared/focus/focus-keeper';
import { LoadFailure } from '@app/shared/loading/load-failure';
import { AppearanceService } from '@app/stage/appearance.service';
import { fromEvent, map } from 'rxjs';
import { isInWorld } from './current-entry';
import { Drawer } from './drawer';
import { FileDrop } from './file-drop';
import { LanguageNotice } from './language-notice';
import { Navigation } from './navigation';
import { PadNavigation } from './pad/pad-navigation';
import { StorageNotice } from './storage-notice';
import { Toolbar } from './toolbar';

@Component({
  selector: 'app-shell',
  imports: [
    Drawer,
    FocusKeeper,
    LanguageNotice,
    LoadFailure,
    Navigation,
    PadNavigation,
    RouterOutlet,
    FileDrop,
    StorageNotice,
    Toolbar,
  ],
  template: `
    <app-toolbar [isNavigationOpen]="isOpen()" (navigationToggled)="isOpen.set(!isOpen())" />
    <div class="body">
      @if (isDocked() && isOpen()) {
        <div class="dock">
          @defer (on immediate) {
            <app-navigation />
          } @error {
            <app-load-failure i18n>The navigation could not be loaded.</app-load-failure>
          }
        </div>
      }
      @defer (when isDrawerOpen()) {
        @if (!isDocked()) {
          <app-drawer [(isOpen)]="isOpen" />
        }
      } @error {
        @if (isDrawerOpen()) {
          <div #plainDrawer class="plain-drawer">
            <app-load-failure i18n>A part of the navigation could not be loaded.</app-load-failure>
            @defer (on immediate) {
              <app-navigation (chosen)="isOpen.set(false)" />
            } @error {
              <!-- The toolbar still links to the menu. -->
            }
          </div>
        }
      }
      <div class="content" appFocusKeeper [inert]="isCovering()">
        <app-language-notice />
        <app-storage-notice />
        @if (failedAddress(); as address) {
          <app-load-failure [address]="address" i18n
            >That page could not be loaded.</app-load-failure
          >
        }
        <app-file-drop />
        <main #main><router-outlet (activate)="main.scrollTop = 0" /></main>
      </div>
    </div>
    @defer (when hasGamepad()) {
      <app-pad-navigation />
    } @error {
      <!-- The gamepad still works the games. -->
    }
  `,
  styleUrl: './shell.scss',
  host: { '[class.in-world]': 'showsWorld()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  private readonly router = inject(Router);
  private readonly isRoomy = inject(AppearanceService).isRoomy;

  private readonly url = computed(() => this.router.lastSuccessfulNavigation()?.finalUrl);
  /** True before the first page too, which is most often a game. */
  protected readonly showsWorld = computed(() => {
    const url = this.url();
    return !url || isInWorld(url);
  });
  /** Whether the navigation stands beside the page. */
  protected readonly isDocked = computed(() => this.isRoomy() && !this.showsWorld());
  protected readonly isOpen = linkedSignal(this.isDocked);
  protected readonly isDrawerOpen = computed(() => this.isOpen() && !this.isDocked());

  /** It stands in for a drawer that could not be loaded, and leaves the page beside it in use. */
  private readonly plainDrawer = viewChild('plainDrawer');
  protected readonly isCovering = computed(() => this.isDrawerOpen() && !this.plainDrawer());

  protected readonly hasGamepad = toSignal(fromEvent(window, 'gamepadconnected'));
  protected readonly failedAddress = toSignal(
    this.router.events.pipe(map((event) => event instanceof NavigationError && event.url)),
  );

  constructor() {
    followKeyboardLayout();
    const cover = inject(CoverService);
    effect((onCleanup) => {
      if (this.isCovering()) onCleanup(cover.add());
    });
    // Back from one game to another keeps the page, so the outlet would not tell of it.
    this.router.events.pipe(takeUntilDestroyed()).subscribe((event) => {
      if (event instanceof NavigationStart && this.isDrawerOpen()) this.isOpen.set(false);
    });
  }
}
