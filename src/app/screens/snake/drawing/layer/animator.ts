/** Paints the layer on each animation frame while something moves, and otherwise not at all. */
import type { Size } from '@engine/geometry';
import type { Extras } from './layer-extras';
import type { LayerLook, LayerMessage, SnakePicture } from './messages';
import { paintLayer } from './paint-layer';
import { continued, restsAt, type Story } from './story';

/** WebKit on Linux can crash when a worker with an accelerated canvas ends. This asks for a plain one. */
const CONTEXT_OPTIONS = { willReadFrequently: /X11.*WebKit\/605/.test(navigator.userAgent) };

/** A board that the view scrolls over could need a larger canvas than a phone allows. */
const MOST_PIXELS = 8e6;

function capped({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

export interface FrameClock {
  now(): number;
  onNextFrame(callback: () => void): void;
}

export class Animator {
  private pen: OffscreenCanvasRenderingContext2D | null = null;
  private pixels: LayerMessage['pixels'];
  private look: LayerLook | undefined;
  private story: Story | null = null;
  private isScheduled = false;
  private hasPainted = false;

  constructor(
    private readonly clock: FrameClock,
    private readonly onFirstPaint: () => void,
    private readonly extras?: Extras,
  ) {}

  hear({ canvas, pixels, look, picture }: LayerMessage): void {
    if (canvas) this.pen = canvas.getContext('2d', CONTEXT_OPTIONS);
    canvas?.addEventListener('contextrestored', () => this.schedule());
    this.pixels = pixels ? capped(pixels) : this.pixels;
    this.look = look ?? this.look;
    if (picture !== undefined) this.story = picture && this.storyWith(picture);
    this.schedule();
  }

  private storyWith(picture: SnakePicture): Story {
    const now = this.clock.now();
    const story = continued(this.story, picture, now);
    return this.extras?.retell(this.story, story, now) ?? story;
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    this.clock.onNextFrame(() => {
      this.isScheduled = false;
      this.paint();
    });
  }

  private paint(): void {
    const { pen, pixels, look, story, extras } = this;
    if (!pen || !pixels || !look) return;
    const { canvas } = pen;
    if (canvas.width !== pixels.width || canvas.height !== pixels.height)
      Object.assign(canvas, pixels);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    if (!story) return;
    const now = look.isSmooth ? this.clock.now() : Infinity;
    paintLayer({ pen, story, look, now }, extras);
    if (now < Math.max(restsAt(story), extras?.restsAt(story) ?? 0)) this.schedule();
    if (!this.hasPainted) this.onFirstPaint();
    this.hasPainted = true;
  }
}
