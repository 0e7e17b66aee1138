/** Poison on the page: a cross. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { poison, POISON } from '@games/snake/mechanics/poison';
import { defineMixableUi } from './mechanic-ui';

@Component({
  selector: 'app-poison-art',
  template: '',
  styles: `
    app-snake-board {
      td[data-cell='poison'] {
        background: var(--board-poison);
        clip-path: polygon(
          24% 6%,
          50% 32%,
          76% 6%,
          94% 24%,
          68% 50%,
          94% 76%,
          76% 94%,
          50% 68%,
          24% 94%,
          6% 76%,
          32% 50%,
          6% 24%
        );
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class PoisonArt {}

export const poisonUi = defineMixableUi({
  rules: poison,
  name: 'Poison',
  noun: 'poison',
  sentence: 'Crosses are poison.',
  group: 'Food',
  skin: (value) => (kindOf(value) === POISON.cell ? { cell: 'poison' } : null),
  art: PoisonArt,
  cues: { poisonEaten: 'hurt' },
});
