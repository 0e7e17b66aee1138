/**
 * Lays out a stage: the largest board that fits, with a header above it, and optionally a footer
 * and a gutter on each side. Inside it, `--unit` is the length of one of the game's own units.
 */
import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Size } from '@engine/geometry';
import { Effects } from '../effects/effects';
import { StageContext } from '../stage-context';

@Component({
  selector: 'app-arena',
  imports: [Effects, NgTemplateOutlet],
  template: `
    <div class="frame">
      <div class="header"><ng-content select="[header]" /></div>
      <div class="before"><ng-content select="[before]" /></div>
      <div #field class="field own-colours">
        <!-- Nothing of a game has a place until its first frame. -->
        @if (phase()) {
          <ng-content />
        }
        <app-effects [field]="field" />
        <ng-container [ngTemplateOutlet]="overlay() ?? null" />
      </div>
      <div class="after"><ng-content select="[after]" /></div>
      <div class="footer"><ng-content select="[footer]" /></div>
    </div>
  `,
  styleUrl: './arena.scss',
  host: {
    '[class]': 'units()',
    '[style.--across]': 'size().width',
    '[style.--down]': 'size().height',
    '[style.--gutter]': 'gutter()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Arena {
  /** The board's size in the game's own units. */
  readonly size = input.required<Size>();
  /** `cells` are a whole number of pixels wide, and an event's place is the middle of its cell. */
  readonly units = input<'cells' | 'points'>('cells');
  /** The width of the `before` and the `after` slot, in the same units. */
  readonly gutter = input(0);

  protected readonly overlay = inject(StageContext).overlay;
  protected readonly phase = inject(GameEngineService).phase;
}
