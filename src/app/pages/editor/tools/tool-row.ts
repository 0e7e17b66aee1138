/** The drawing tools, the mirror and the button that turns the brush. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { Icon } from '@app/shared/icons/icon';
import mdiRotateRight from '@mdi/svg/svg/rotate-right.svg';
import { ToolboxService, TOOLS } from '../draft/toolbox.service';
import { canTurn } from '../editing/brushes';
import { shortcutName } from './shortcut-name';
import { MIRROR_WORDS, TOOL_WORDS } from './tool-words';

@Component({
  selector: 'app-tool-row',
  imports: [ArrowKeys, Icon],
  template: `
    <div appArrowKeys aria-label="Tools" i18n-aria-label>
      @for (tool of tools; track tool) {
        @let words = toolWords[tool];
        <button
          [attr.aria-pressed]="toolbox.tool() === tool"
          [title]="words.name + ' (' + shortcutName(words.key) + ')'"
          (click)="toolbox.tool.set(tool)"
        >
          <app-icon [svg]="words.icon" />{{ words.name }}
        </button>
      }
      @let mirror = mirrorWords[toolbox.mirror()];
      <button
        title="Mirror ({{ shortcutName('m') }})"
        i18n-title
        [class.on]="toolbox.mirror() !== 'off'"
        [attr.aria-label]="mirror.name"
        (click)="toolbox.nextMirror()"
      >
        <app-icon [svg]="mirror.icon" /><ng-container i18n="tool|">Mirror</ng-container>
      </button>
      <button
        title="Turn ({{ shortcutName('r') }})"
        i18n-title="rotate|"
        [attr.aria-disabled]="!canTurn(toolbox.brush())"
        (click)="toolbox.turn()"
      >
        <app-icon [svg]="turnIcon" /><ng-container i18n="rotate|">Turn</ng-container>
      </button>
    </div>
  `,
  styles: `
    @use '../../common/controls/controls';

    div {
      display: flex;
      flex-wrap: wrap;
    }
    button {
      @include controls.plain;

      display: grid;
      place-content: center;
      justify-items: center;
      flex: 1;
      min-width: max-content;
      height: 2.875rem;
      border-radius: 0.75rem;
      font-size: 0.6875rem;

      // Longer names would touch.
      &:not(:lang(en)) {
        padding-inline: 0.125rem;
        font-size: 0.625rem;
      }
    }
    [aria-pressed='true'],
    .on {
      @include controls.chosen;

      box-shadow: inset 0 0 0 2px controls.$on-gold;
    }
    [aria-disabled='true'] {
      opacity: 0.38;
      cursor: default;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ToolRow {
  protected readonly toolbox = inject(ToolboxService);
  protected readonly tools = TOOLS;
  protected readonly toolWords = TOOL_WORDS;
  protected readonly mirrorWords = MIRROR_WORDS;
  protected readonly turnIcon = mdiRotateRight;
  protected readonly canTurn = canTurn;
  protected readonly shortcutName = shortcutName;
}
