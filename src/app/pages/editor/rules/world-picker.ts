/** The worlds that a level can be set in, each as a piece of its board. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { LevelThumbnail } from '@app/screens/snake/level/level-thumbnail';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import {
  LEVEL_DEFAULTS,
  LEVEL_WORLDS,
  type Level,
  type LevelWorld,
} from '@games/snake/level/model/level';
import { DraftService } from '../draft/draft.service';

const NAMES: Readonly<Record<LevelWorld, string>> = {
  orchard: $localize`Orchard`,
  desert: $localize`Desert`,
  glacier: $localize`Glacier`,
  factory: $localize`Factory`,
  jungle: $localize`Jungle`,
  space: $localize`:world|:Space`,
  reef: $localize`Reef`,
  candyland: $localize`Candyland`,
};

const SAMPLES = LEVEL_WORLDS.map((world): Level => ({
  ...LEVEL_DEFAULTS,
  world,
  rows: ['##...', '.1.*.', '...##'],
}));

@Component({
  selector: 'app-world-picker',
  imports: [ArrowKeys, LevelThumbnail],
  template: `
    <div appArrowKeys aria-label="World" i18n-aria-label>
      @for (sample of samples; track sample.world) {
        <button
          [attr.aria-pressed]="draft.level().world === sample.world"
          (click)="draft.set({ world: sample.world })"
        >
          <app-level-thumbnail [level]="sample" /><span class="name">{{
            names[sample.world]
          }}</span>
        </button>
      }
    </div>
  `,
  styles: `
    @use '../../common/controls/controls';

    div {
      display: grid;
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 0.5rem;
    }
    button {
      @include controls.tile;

      font-size: 0.75rem;
      overflow-wrap: anywhere;
      hyphens: auto;

      &[aria-pressed='true'] {
        @include controls.chosen;

        box-shadow: 0 0 0 2px controls.$on-gold;
      }
    }
    app-level-thumbnail {
      aspect-ratio: 5 / 3;
      overflow: hidden;
      border-radius: 0.75rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorldPicker {
  protected readonly draft = inject(DraftService);
  protected readonly samples = SAMPLES;
  protected readonly names = NAMES;
}
