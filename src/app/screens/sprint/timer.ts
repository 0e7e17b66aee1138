/** The game's own time, exact to the tick. It is written without change detection. */
import { ChangeDetectionStrategy, Component, ElementRef, inject, input } from '@angular/core';
import { GameEngineService } from '@app/game/game-engine.service';
import { exactTime } from '@app/shared/formatting/clock-time';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';

@Component({
  selector: 'app-timer',
  template: '',
  styles: `
    :host {
      display: block;
      flex: none;
      // A box of its own size keeps each tick from laying out the page.
      contain: strict;
      width: 9ch;
      height: 1.35em;
      border-radius: 0.675em;
      background: var(--mat-sys-inverse-surface);
      color: var(--mat-sys-inverse-on-surface);
      // The display font's digits differ in width, and would jitter.
      font:
        700 calc(var(--header) * 0.5) / 1.35 system-ui,
        sans-serif;
      font-variant-numeric: tabular-nums;
      text-align: center;
    }
  `,
  host: { role: 'timer', '[attr.aria-label]': 'limitMs() ? labels.left : labels.played' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Timer {
  /** With a limit it counts down. */
  readonly limitMs = input<number>();

  protected readonly labels = { left: $localize`Time left`, played: $localize`Time` };

  constructor() {
    const text = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.appendChild(new Text());
    subscribeOnceRendered(inject(GameEngineService).frames$, ({ playedMs }) => {
      const limitMs = this.limitMs();
      text.data = exactTime(limitMs ? Math.max(0, limitMs - playedMs) : playedMs);
    });
  }
}
