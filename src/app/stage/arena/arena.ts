/**
 * Lays out a stage: the largest board that fits, with a header above it, and optionally a footer
 * and a gutter on each side. Inside it, `--unit` is the length of one of the game's own units. On a
 * turned board, `rotate: var(--upright)` stands a cell's picture or lettering up again.
 */
import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { GameEngineService } from '@app/game/game-engine.service';
import { depthOf, turnedSize } from '@app/game/turning';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';
import type { Size } from '@engine/geometry';
import { BestBanner } from '../effects/best-banner';
import { Effects } from '../effects/effects';
import { StageContext } from '../stage-context';

@Component({
  selector: 'app-arena',
  imports: [BestBanner, Effects, NgTemplateOutlet],
  template: `
    <div class="frame">
      <div class="header"><ng-content select="[header]" /></div>
      <div class="before"><ng-content select="[before]" /></div>
      <div #fieldBox class="field own-colours">
        <div #planeBox class="plane">
          <!-- Nothing of a game has a place until its first frame. -->
          @if (phase()) {
            <ng-content />
          }
          @defer (on timer(1s)) {
            <app-effects [field]="fieldBox" />
          } @error {
            <!-- A game plays as well without its effects. -->
          }
          <ng-container [ngTemplateOutlet]="context.marks() ?? null" />
        </div>
        <ng-content select="app-level-banner" />
        @defer (on timer(1s)) {
          <app-best-banner />
        } @error {
          <!-- The result says so too. -->
        }
        <ng-container [ngTemplateOutlet]="context.overlay() ?? null" />
      </div>
      <div class="after"><ng-content select="[after]" /></div>
      <div class="footer"><ng-content select="[footer]" /></div>
    </div>
  `,
  styleUrl: './arena.scss',
  host: {
    '[class]': 'units()',
    '[class.cropped]': 'mayCrop()',
    '[class.turned]': 'context.isTurned()',
    '[style.--across]': 'seenSize().width',
    '[style.--down]': 'seenSize().height',
    '[style.--scores]': 'context.screen().players?.length ?? 1',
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

  /** Set by a camera: cells then keep a least size, and the field shows what fits of the plane. */
  readonly mayCrop = signal(false);
  readonly field = viewChild.required<ElementRef<HTMLElement>>('fieldBox');
  readonly plane = viewChild.required<ElementRef<HTMLElement>>('planeBox');

  protected readonly context = inject(StageContext);
  protected readonly seenSize = computed(() =>
    this.context.isTurned() ? turnedSize(this.size()) : this.size(),
  );
  protected readonly phase = inject(GameEngineService).phase;

  constructor() {
    const { cues$, crashDepth, isTurned } = this.context;
    subscribeOnceRendered(cues$, ({ cue, at }) => {
      if (cue === 'crash' && at) crashDepth.emit(depthOf(at, this.size(), isTurned()));
    });
  }
}
