/** Poison on the page: a flask with a cross on it. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { kindOf } from '@games/snake/core/cell';
import { poison, POISON } from '@games/snake/mechanics/poison';
import { edged, line, SHADE, SHINE, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { defineMixableUi } from './mechanic-ui';

const FLASK: SpriteDesign = {
  colour: '#b565ff',
  themeColour: 'board-poison',
  shapes: [
    edged('M-10-47H10L8-30H-8Z', '#c89058'),
    edged('M-17-36H17V-28H12V-22A36 36 0 1 1-12-22V-28H-17Z'),
    { path: 'M33 4A34 34 0 0 1-26 34C4 44 30 30 33 4Z', fill: SHADE },
    line('M-14-2 14 26M14-2-14 26', '#24083f', 17),
    line('M-14-2 14 26M14-2-14 26', '#ffffff', 9),
    line('M-28 10Q-28 2-25-3', SHINE, 5),
  ],
};

@Component({
  selector: 'app-poison-art',
  template: '',
  styles: `
    @use '../drawing/things';

    app-snake-board td[data-cell='poison'] {
      @include things.sprite(poison);
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class PoisonArt {}

export const poisonUi = defineMixableUi({
  rules: poison,
  name: $localize`Poison`,
  sentence: $localize`Flasks of poison shrink you and cost points.`,
  group: 'food',
  skin: (value) => (kindOf(value) === POISON.cell ? { cell: 'poison' } : null),
  art: PoisonArt,
  foods: { poison: FLASK },
  cues: { poisonEaten: 'hurt' },
});
