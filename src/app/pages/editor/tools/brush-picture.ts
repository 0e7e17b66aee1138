/** What a brush would paint, on a piece of the level's ground. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  viewChild,
} from '@angular/core';
import { SharpCanvas, type Surface } from '@app/stage/canvas/sharp-canvas';
import { itemAt } from '@engine/lists';
import { STARTS } from '@games/snake/level/model/symbols';
import { injectLook } from '../art/look';
import { paintStart } from '../art/paint-starts';
import { paintSymbol } from '../art/stamps';
import { ToolboxService } from '../draft/toolbox.service';
import { symbolOf, type Brush } from '../editing/brushes';

/** The ground that shows round the cell, in cells. */
const BORDER = 0.14;

@Component({
  selector: 'app-brush-picture',
  imports: [SharpCanvas],
  template: '<canvas appSharpCanvas></canvas>',
  styles: `
    :host {
      position: relative;
      display: block;
      aspect-ratio: 1;
      overflow: hidden;
      background: var(--board-ground);
    }
  `,
  host: { class: 'own-colours', 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BrushPicture {
  readonly brush = input.required<Brush>();

  private readonly toolbox = inject(ToolboxService);
  private readonly canvas = viewChild.required(SharpCanvas);
  private readonly look = injectLook();
  private readonly facing = computed(() => this.toolbox.facingOf(this.brush()));

  constructor() {
    afterRenderEffect(() => {
      const surface = this.canvas().surface();
      if (surface) this.paint(surface);
    });
  }

  private paint({ context: pen, width, height }: Surface): void {
    const [look, heading] = [this.look(), this.facing()];
    const symbol = symbolOf(this.brush(), heading);
    const unit = width / (1 + 2 * BORDER);
    pen.clearRect(0, 0, width, height);
    pen.save();
    pen.transform(unit, 0, 0, unit, BORDER * unit, BORDER * unit);
    if (STARTS.includes(symbol)) {
      const coat = itemAt(look.coats, STARTS.indexOf(symbol));
      paintStart(pen, { head: { x: 0, y: 0 }, heading }, 3, coat);
    } else {
      paintSymbol(pen, symbol, look);
    }
    pen.restore();
  }
}
