/** The mechanics that need no painting, as tiles to switch on and off. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { Icon } from '@app/shared/icons/icon';
import type { SettingValue } from '@games/snake/core/setting';
import mdiCancel from '@mdi/svg/svg/cancel.svg';
import mdiCheckBold from '@mdi/svg/svg/check-bold.svg';
import { DraftService } from '../draft/draft.service';
import { Choices } from '../../common/controls/choices';
import { optionTilesOf, withOption, type OptionTile } from './option-tiles';

@Component({
  selector: 'app-option-wall',
  imports: [ArrowKeys, Choices, Icon],
  template: `
    <section appArrowKeys aria-label="Twists" i18n-aria-label>
      @for (tile of tiles(); track tile.id) {
        <button
          role="switch"
          class="tile"
          [class.barred]="tile.isBarred"
          [title]="tile.sentence"
          [attr.aria-checked]="tile.isOn"
          (click)="set(tile, tile.toggled)"
        >
          <img [src]="tile.picture" alt="" width="96" height="96" draggable="false" />
          <span class="name">{{ tile.name }}</span>
          @if (tile.isOn || tile.isBarred) {
            <app-icon [svg]="tile.isOn ? icons.mdiCheckBold : icons.mdiCancel" />
          }
        </button>
        @if (tile.isOn) {
          <p class="note">{{ tile.sentence }}</p>
          @if (tile.choices.length > 0) {
            <app-choices
              [name]="tile.name"
              [choices]="tile.choices"
              [value]="tile.value"
              (chosen)="set(tile, $event)"
            />
          }
        }
      }
    </section>
  `,
  styleUrl: '../../common/controls/tile-wall.scss',
  styles: `
    :host section {
      grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
      gap: 0.625rem 0.5rem;
    }
    :host .tile {
      font-size: 0.75rem;
      overflow-wrap: anywhere;
      hyphens: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OptionWall {
  private readonly draft = inject(DraftService);

  protected readonly icons = { mdiCancel, mdiCheckBold };
  protected readonly tiles = computed(() => optionTilesOf(this.draft.level()));

  protected set({ setting }: OptionTile, value: SettingValue): void {
    this.draft.edit((level) => withOption(level, setting, value));
  }
}
