/** The bonus on the page: a star, and a countdown where it is timed. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  viewChild,
  ViewEncapsulation,
  type ElementRef,
} from '@angular/core';
import { injectStage } from '@app/stage/stage-context';
import { kindOf } from '@games/snake/core/cell';
import type { SnakeTypes } from '@games/snake/core/state';
import { bonus, BONUS } from '@games/snake/mechanics/bonus';
import { distinctUntilChanged, map } from 'rxjs';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-bonus-art',
  template: '',
  styles: `
    app-snake-board {
      td[data-cell='bonus'] {
        background: var(--board-bonus);
        clip-path: polygon(
          50% 0,
          65% 30%,
          100% 37%,
          76% 62%,
          81% 97%,
          50% 81%,
          19% 97%,
          24% 62%,
          0 37%,
          35% 30%
        );
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class BonusArt {}

@Component({
  selector: 'app-bonus-countdown',
  template: '<span #timer role="timer" class="idle"></span>',
  styles: `
    :host {
      display: contents;
    }
    span {
      width: 5.5em;
      border-radius: 1em;
      background: var(--mat-sys-tertiary-container);
      color: var(--mat-sys-on-tertiary-container);
      font: 600 calc(var(--header) * 0.38) / 1.7 var(--font-display);
      text-align: center;
    }
    .idle {
      visibility: hidden;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class BonusCountdown {
  private readonly timer = viewChild.required<ElementRef<HTMLElement>>('timer');

  constructor() {
    const ticksLeft$ = injectStage<SnakeTypes>().frames$.pipe(
      map(({ view }) => view.foods.find(({ kind }) => kind === 'bonus')?.ticksLeft),
      distinctUntilChanged(),
    );
    // It changes on every tick, so it is written directly, without change detection.
    afterRenderEffect((onCleanup) => {
      const timer = this.timer().nativeElement;
      const writing = ticksLeft$.subscribe((ticksLeft) => {
        timer.textContent = `Bonus ${ticksLeft ?? ''}`;
        timer.classList.toggle('idle', !ticksLeft);
      });
      onCleanup(() => writing.unsubscribe());
    });
  }
}

export const bonusUi = defineMixableUi({
  rules: bonus,
  name: 'Stars',
  noun: 'a bonus',
  sentence: (timing) =>
    timing === 'timed'
      ? 'Stars are worth three, but they do not stay long.'
      : 'Stars are worth three.',
  group: 'Food',
  options: { timed: 'Timed', lasting: 'Lasting' },
  skin: (value) => (kindOf(value) === BONUS.cell ? { cell: 'bonus' } : null),
  art: BonusArt,
  gauge: (timing) => (timing === 'timed' ? BonusCountdown : null),
  cues: { bonusEaten: 'bonus' },
});
