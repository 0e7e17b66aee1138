/**
 * Lets a gamepad work the pages: the D-pad moves, A presses, Start presses what is marked
 * `data-pad-start`, and B goes back. A game keeps the pad to itself, apart from B while it is at rest.
 */
import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  effect,
  inject,
  ViewEncapsulation,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import type { PadButton } from '@app/game/control';
import { PAD_OFFER, type PadEvent } from '@app/session/input/pad-event';
import { CoverService } from '@app/shared/cover/cover.service';
import { DIRECTIONS } from '@engine/geometry';
import { focusedControl, moveFocus } from './pad-focus';
import { PadPresses } from './pad-presses';
import { withVisit, type Trail } from './trail';

/** A result counts once it has settled, since B may still be hammered in Stacker. */
const AT_REST = '[data-phase=ready], [data-phase=paused], [data-phase=over].settled';

@Component({
  selector: 'app-pad-navigation',
  template: '',
  styles: `
    .pad-focus:focus,
    input.pad-focus:focus + * {
      outline: 3px solid var(--mat-sys-on-surface) !important;
      outline-offset: 2px;
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PadNavigation {
  private readonly page = inject(DOCUMENT);
  private readonly router = inject(Router);
  private readonly isCovered = inject(CoverService).isCovered;
  /** The buttons that were pressed while they were the page's. */
  private readonly taken = new Set<PadButton>();
  private trail: Trail = [];

  constructor() {
    effect(() => {
      const latest = this.router.lastSuccessfulNavigation();
      const visits = this.trail.length > 0 ? [latest] : [latest?.previousNavigation, latest];
      const urls = visits.flatMap((visit) => visit?.finalUrl?.toString() ?? []);
      this.trail = urls.reduce(withVisit, this.trail);
    });
    new PadPresses()
      .events()
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (!this.isTakenByFocus(event)) this.hear(event);
      });
  }

  private isTakenByFocus(detail: PadEvent): boolean {
    const offer = new CustomEvent(PAD_OFFER, { detail, cancelable: true });
    return this.page.activeElement?.dispatchEvent(offer) === false;
  }

  /** A button acts as it is let go: a game that opened while it was down would take it for a press. */
  private hear({ button, type }: PadEvent): void {
    const direction = DIRECTIONS.find((way) => way === button);
    const game = this.isCovered() ? null : this.page.querySelector('app-play-area');
    if (game && !(button === 'b' && game.matches(AT_REST))) this.taken.delete(button);
    else if (direction && type !== 'release') moveFocus(this.page, direction);
    else if (type === 'press') this.taken.add(button);
    else if (type === 'release' && this.taken.delete(button)) this.obey(button);
  }

  private obey(button: PadButton): void {
    if (button === 'a') focusedControl(this.page)?.click();
    else if (button === 'b' && this.isCovered()) this.closeCover();
    else if (button === 'b') this.goBack();
    else if (button === 'start' && !this.isCovered()) this.marked('start')?.click();
  }

  /**
   * A link marked `data-pad-up` comes before the page before this one. With no such page, it leads
   * to the link marked `data-pad-back`, or to the menu.
   */
  private goBack(): void {
    const before = this.trail.at(-2);
    const link = this.marked('up') ?? (before ? null : this.marked('back'));
    if (link) link.click();
    else void this.router.navigateByUrl(before ?? '/menu');
  }

  private closeCover(): void {
    // Material's overlays read only the old `keyCode`.
    const escape = { key: 'Escape', keyCode: 27, bubbles: true };
    this.page.activeElement?.dispatchEvent(new KeyboardEvent('keydown', escape));
  }

  private marked(name: 'start' | 'back' | 'up'): HTMLElement | null {
    return this.page.querySelector(`[data-pad-${name}]`);
  }
}
