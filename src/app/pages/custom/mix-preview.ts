/** The board as a mix would start it, drawn by the game's own rules and board. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { SnakeBoard } from '@app/screens/snake/drawing/snake-board';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { rimOf, turnedOn } from '@app/screens/snake/mechanics/in-play';
import { FULL_RULEBOOK } from '@games/snake/full-rulebook';
import { rulesOf } from '@games/snake/rulebook';
import type { SnakeSettings } from '@games/snake/settings';
import { startGame } from '@games/snake/start-game';
import { of } from 'rxjs';

const PREVIEW_SEED = 7;

@Component({
  selector: 'app-mix-preview',
  imports: [SnakeBoard],
  template: `
    <div class="own-colours" [style.outline-style]="rim()">
      <app-snake-board [settings]="settings()" [mechanics]="mechanics()" [frames]="frames()" />
    </div>
  `,
  styles: `
    :host {
      display: grid;
      place-content: center;
      container-type: size;
    }
    div {
      --fit: min((100cqw - 6px) / var(--across), (100cqh - 6px) / var(--down));
      --unit: var(--fit);

      position: relative;
      width: calc(var(--unit) * var(--across));
      height: calc(var(--unit) * var(--down));
      overflow: clip;
      border-radius: 4px;
      outline: 3px solid var(--board-rim);
      box-shadow: 0 0 0 3px var(--board-ground);

      @supports (width: round(down, 1px, 1px)) {
        --unit: round(down, var(--fit), 1px);
      }
    }
  `,
  host: {
    role: 'img',
    '[attr.aria-label]': '"Preview of the board, " + settings().width + " by " + settings().height',
    '[style.--across]': 'settings().width',
    '[style.--down]': 'settings().height',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixPreview {
  readonly settings = input.required<SnakeSettings>();

  protected readonly mechanics = computed(() => turnedOn(this.settings(), MIXABLE_UIS));
  protected readonly rim = computed(() => rimOf(this.mechanics()));
  protected readonly frames = computed(() => {
    const rules = rulesOf(FULL_RULEBOOK, this.settings());
    const view = rules.view(startGame(rules, this.settings(), PREVIEW_SEED));
    return of({ view, tick: 0, interval: null, phase: 'ready' as const });
  });
}
