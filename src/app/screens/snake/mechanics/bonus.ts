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
import { edged, line, SHINE, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

const STAR: SpriteDesign = {
  colour: '#ffd030',
  themeColour: 'board-bonus',
  shapes: [
    edged(
      'M-4-44Q0-50 4-44L16-20 43-15Q49-13 45-8L26 12 30 39Q30 46 24 43L0 31-24 43Q-30 46-30 39L-26 12-45-8Q-49-13-43-15L-16-20Z',
    ),
    {
      path: 'M0 3V-45L15-19ZM0 3 45-12 25 12ZM0 3 28 42 0 30ZM0 3-28 42-25 12Z',
      fill: '#c4570040',
    },
    line('M-30-9-13-12-5-28', SHINE, 5),
  ],
};

@Component({
  selector: 'app-bonus-art',
  template: '',
  styles: `
    @use '../drawing/things';

    app-snake-board td[data-cell='bonus'] {
      @include things.sprite(bonus);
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
      box-sizing: border-box;
      min-width: 5.5em;
      padding-inline: 0.4em;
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
        timer.textContent = $localize`Bonus ${ticksLeft ?? ''}:stepsLeft:`;
        timer.classList.toggle('idle', !ticksLeft);
      });
      onCleanup(() => writing.unsubscribe());
    });
  }
}

export const bonusUi = defineMixableUi({
  rules: bonus,
  name: $localize`:mechanic|:Stars`,
  sentence: (timing) =>
    timing === 'timed'
      ? $localize`Stars are worth three, but they do not stay long.`
      : $localize`Stars are worth three.`,
  group: 'food',
  options: { timed: $localize`:stars|:Timed`, lasting: $localize`:stars|:Lasting` },
  skin: (value) => (kindOf(value) === BONUS.cell ? { cell: 'bonus' } : null),
  art: BonusArt,
  foods: { bonus: STAR },
  gauge: (timing) => (timing === 'timed' ? BonusCountdown : null),
  cues: { bonusEaten: 'bonus' },
});
