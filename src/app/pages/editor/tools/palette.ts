/** Everything that can be painted, and a line about the one that is in hand. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
} from '@angular/core';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { ToolboxService } from '../draft/toolbox.service';
import { BRUSHES } from '../editing/brushes';
import { BrushPicture } from './brush-picture';

@Component({
  selector: 'app-palette',
  imports: [ArrowKeys, BrushPicture],
  template: `
    <div appArrowKeys aria-label="Things to paint" i18n-aria-label>
      @for (brush of brushes; track brush.symbols) {
        <button [attr.aria-pressed]="toolbox.brush() === brush" (click)="toolbox.choose(brush)">
          <app-brush-picture [brush]="brush" />{{ brush.name }}
        </button>
      }
    </div>
    <p class="note" aria-live="polite" i18n>
      <strong>{{ toolbox.brush().name }}.</strong> {{ toolbox.brush().help }}
    </p>
  `,
  styleUrl: './palette.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Palette {
  protected readonly toolbox = inject(ToolboxService);
  protected readonly brushes = BRUSHES;

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // Keys and a gamepad can choose a brush that is scrolled out of sight.
    afterRenderEffect(() => {
      const button = host.querySelectorAll('button')[BRUSHES.indexOf(this.toolbox.brush())];
      button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }
}
