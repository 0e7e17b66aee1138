/** A small picture of a level. It fills its box, which its parent sizes, and keeps the map's shape. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { sizeOfLevel, type Level } from '@games/snake/level/model/level';
import { paintThumbnail } from './paint-thumbnail';

const LONGEST_SIDE_PX = 480;

@Component({
  selector: 'app-level-thumbnail',
  template: '<canvas #canvas></canvas>',
  styles: `
    :host {
      display: block;
    }
    canvas {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: contain;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelThumbnail {
  readonly level = input.required<Level>();

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');

  constructor() {
    afterRenderEffect(() => {
      const [canvas, level] = [this.canvas().nativeElement, this.level()];
      const { width, height } = sizeOfLevel(level);
      const unit = Math.floor(LONGEST_SIDE_PX / Math.max(width, height));
      Object.assign(canvas, { width: width * unit, height: height * unit });
      const pen = canvas.getContext('2d');
      pen?.scale(unit, unit);
      if (pen) paintThumbnail(pen, level);
    });
  }
}
