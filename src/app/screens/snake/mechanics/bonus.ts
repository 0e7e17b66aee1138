/** The bonus on the page: a star, and a countdown where it is timed. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { injectStage } from '@app/stage/stage-context';
import { kindOf } from '@games/snake/core/cell';
import type { SnakeTypes } from '@games/snake/core/state';
import { bonus, BONUS } from '@games/snake/mechanics/bonus';
import mdiStar from '@mdi/svg/svg/star.svg';
import { map } from 'rxjs';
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
  template: '<span role="timer" [class.idle]="!ticksLeft()">Bonus {{ ticksLeft() }}</span>',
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
  protected readonly ticksLeft = toSignal(
    injectStage<SnakeTypes>().frames$.pipe(
      map(({ view }) => view.foods.find(({ kind }) => kind === 'bonus')?.ticksLeft),
    ),
  );
}

export const bonusUi = defineMixableUi({
  rules: bonus,
  name: 'Bonus',
  noun: 'a bonus',
  sentence: 'Stars are worth three.',
  picture: mdiStar,
  group: 'Pace and food',
  options: { off: 'Off', lasting: 'Lasting', timed: 'Timed' },
  skin: (value) => (kindOf(value) === BONUS.cell ? { cell: 'bonus' } : null),
  art: BonusArt,
  gauge: (timing) => (timing === 'timed' ? BonusCountdown : null),
  cues: { bonusEaten: 'bonus' },
});
