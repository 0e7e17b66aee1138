/** Everything about a level that is not drawn. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { newSeed } from '@app/game/new-seed';
import { CLASSIC_SPEEDS } from '@app/screens/snake/speeds';
import type { Size } from '@engine/geometry';
import type { Setting, SettingValue } from '@games/snake/core/setting';
import { PLAYERS, STRENGTH } from '@games/snake/core/settings';
import {
  LEVEL_HEIGHT,
  LEVEL_WIDTH,
  MAX_HINT_LENGTH,
  MAX_NAME_LENGTH,
  RANDOM_FOOD,
  START_LENGTH,
} from '@games/snake/level/model/level';
import { settingsOfLevel } from '@games/snake/level/model/level-settings';
import { CLASSIC_TICKS } from '@games/snake/presets';
import { DraftService } from '../draft/draft.service';
import { resized } from '../editing/resize';
import { Choices, type Choice } from '../../common/controls/choices';
import { GoalFields } from './goal-fields';
import { withOption } from './option-tiles';
import { OptionWall } from './option-wall';
import { Stepper } from './stepper';
import { WorldPicker } from './world-picker';

const SPEEDS: readonly Choice<number>[] = [
  { label: $localize`:speed|:Gentle`, value: 250 },
  ...(['slow', 'normal', 'fast', 'insane'] as const).map((speed) => ({
    label: CLASSIC_SPEEDS[speed],
    value: CLASSIC_TICKS[speed],
  })),
];

@Component({
  selector: 'app-level-form',
  imports: [Choices, GoalFields, MatButton, MatInputModule, OptionWall, Stepper, WorldPicker],
  templateUrl: './level-form.html',
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.625rem;
      align-content: start;
      padding: 0.5rem 0.5rem 1rem;
    }
    h2 {
      margin-top: 0.5rem;
      font-size: 1.125rem;
    }
    .pair {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 0.75rem;
      align-items: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelForm {
  protected readonly draft = inject(DraftService);
  protected readonly settings = computed(() => settingsOfLevel(this.draft.level()));
  protected readonly maxLengths = { name: MAX_NAME_LENGTH, hint: MAX_HINT_LENGTH };
  protected readonly fields = {
    LEVEL_WIDTH,
    LEVEL_HEIGHT,
    START_LENGTH,
    RANDOM_FOOD,
    PLAYERS,
    STRENGTH,
  };
  protected readonly playerCounts = [
    { label: $localize`:players|:One`, value: 1 },
    { label: $localize`:players|:Two`, value: 2 },
  ];
  protected readonly strengths = [
    { label: $localize`Easy`, value: 'easy' },
    { label: $localize`Medium`, value: 'medium' },
    { label: $localize`Hard`, value: 'hard' },
  ];
  protected readonly chances = [
    { label: $localize`New each time`, value: false },
    { label: $localize`Always the same`, value: true },
  ];
  /** A level from a file may have a speed that has no name. */
  protected readonly speeds = computed(() => {
    const { tick } = this.draft.level();
    const own = SPEEDS.some(({ value }) => value === tick)
      ? []
      : [{ label: $localize`:speed|:Its own`, value: tick }];
    return [...SPEEDS, ...own].sort((a, b) => b.value - a.value);
  });

  protected resize(sides: Partial<Size>): void {
    const size = { ...this.draft.size(), ...sides };
    this.draft.edit((level) => resized(level, size), 'size');
  }

  protected setOption(setting: Setting, value: SettingValue): void {
    this.draft.edit((level) => withOption(level, setting, value));
  }

  protected chooseChance(isFixed: boolean): void {
    this.draft.set({ seed: isFixed ? (this.draft.level().seed ?? newSeed()) : null });
  }
}
