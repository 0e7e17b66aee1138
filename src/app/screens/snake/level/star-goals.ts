/** The stars of a level in a row, each with what earns it. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Icon } from '@app/shared/icons/icon';
import type { Level } from '@games/snake/level/model/level';
import mdiStarOutline from '@mdi/svg/svg/star-outline.svg';
import mdiStar from '@mdi/svg/svg/star.svg';
import { starLabels } from './level-words';

@Component({
  selector: 'app-star-goals',
  imports: [Icon],
  template: `
    @for (label of labels(); track $index) {
      @let isEarned = earned()[$index];
      <span role="listitem" [class.earned]="isEarned">
        <app-icon [svg]="isEarned ? icons.mdiStar : icons.mdiStarOutline" />{{ label }}
        @if (isEarned) {
          <span class="cdk-visually-hidden" i18n>(earned)</span>
        }
      </span>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.75em;
      justify-content: inherit;
      font-weight: 500;
    }
    [role='listitem'] {
      display: flex;
      gap: 0.125em;
      align-items: center;
    }
    app-icon {
      width: 1.4em;
      height: 1.4em;
    }
    .earned app-icon {
      color: #f5b301;
      filter: drop-shadow(0 0 0.5px #2b1d00);
    }
  `,
  host: { role: 'list', '[attr.aria-label]': 'name' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StarGoals {
  readonly level = input.required<Level>();
  /** By star. */
  readonly earned = input<readonly boolean[]>([]);

  protected readonly name = $localize`Stars`;
  protected readonly icons = { mdiStar, mdiStarOutline };
  protected readonly labels = computed(() => starLabels(this.level()));
}
