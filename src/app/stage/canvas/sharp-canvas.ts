/** Keeps a canvas sharp at any size and pixel ratio, and says when it has to be painted again. */
import { computed, Directive, ElementRef, inject, signal } from '@angular/core';
import type { Size } from '@engine/geometry';
import { AppearanceService } from '../appearance.service';
import { watchPixels } from './watch-pixels';

/** A canvas ready to paint on, measured in CSS pixels. */
export interface Surface extends Size {
  readonly context: CanvasRenderingContext2D;
  /** The canvas's computed style, for colours and fonts. */
  readonly style: CSSStyleDeclaration;
}

/** The canvas fills its nearest positioned ancestor. */
@Directive({ selector: 'canvas[appSharpCanvas]' })
export class SharpCanvas {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly appearance = inject(AppearanceService);
  private readonly fitted = signal<Surface | null>(null);

  /** A new value whenever the size, the pixel ratio, the theme or the font has changed. */
  readonly surface = computed(() => {
    this.appearance.revision();
    const surface = this.fitted();
    return surface && { ...surface };
  });

  constructor() {
    watchPixels(this.canvas, (pixels) => this.fit(pixels));
  }

  private fit(pixels: Size): void {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const context = canvas.getContext('2d');
    if (!context) return;
    Object.assign(canvas, pixels);
    context.scale(canvas.width / width, canvas.height / height);
    this.fitted.set({ context, width, height, style: getComputedStyle(canvas) });
  }
}
