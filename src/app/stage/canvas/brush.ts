/** Paints simple shapes and text in a game's own units, with the board theme's colours. */
import { isRightToLeft } from '@app/shared/language/languages';
import { LANGUAGE } from '@app/shared/language/locale';
import type { Box } from '@engine/box';
import { clamp, type Point } from '@engine/geometry';
import { range } from '@engine/lists';

export interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly align?: CanvasTextAlign;
  /** The colour of an outline, for text that lies over other things. */
  readonly halo?: string;
}

export interface LineStyle {
  readonly width: number;
  readonly colour: string;
}

export type Fill = string | CanvasGradient;

/** Translucent white and black, which lighten and darken any colour. */
export const light = (amount: number): string => `rgb(255 255 255 / ${amount})`;
export const shade = (amount: number): string => `rgb(0 0 0 / ${amount})`;

/** As a share of the text's size. */
const HALO_WIDTH = 0.25;
const GLOW = { rings: 10, opacity: 0.045 };

/** A board's canvas runs from left to right, which would put an Arabic sentence's full stop first. */
function inReadingOrder(text: string): string {
  return isRightToLeft(LANGUAGE) && /\p{sc=Arabic}/u.test(text) ? `\u2067${text}\u2069` : text;
}

/** A brush is made for one theme, since it remembers the colours that it has looked up. */
export class Brush {
  private readonly colours = new Map<string, string>();
  private readonly fontFamily: string;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly style: CSSStyleDeclaration,
    /** Whether the player has asked for less motion. */
    readonly isStill: boolean,
    /** Whether the canvas is shown turned a quarter anticlockwise. */
    readonly isTurned = false,
  ) {
    this.fontFamily = style.fontFamily;
  }

  /** A colour of the board theme, such as `board-food` or `player-0`. */
  colour(name: string): string {
    const colour = this.colours.get(name) ?? this.style.getPropertyValue(`--${name}`);
    this.colours.set(name, colour);
    return colour;
  }

  /** Paints with the origin moved to a point. Whatever `paint` changes is put back afterwards. */
  at({ x, y }: Point, paint: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    paint();
    this.context.restore();
  }

  /** The same as `at`, for a figure or lettering that must stand upright on a turned board. */
  upright(point: Point, paint: () => void): void {
    this.at(point, () => {
      if (this.isTurned) this.context.rotate(Math.PI / 2);
      paint();
    });
  }

  faded(opacity: number, paint: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * clamp(opacity, 0, 1);
    paint();
    this.context.globalAlpha = before;
  }

  disc({ x, y }: Point, radius: number, fill: Fill): void {
    this.filled(fill, () => this.context.arc(x, y, radius, 0, 2 * Math.PI));
  }

  /** Light that fades out from a point, in rings. */
  glow(centre: Point, radius: number, colour: string): void {
    this.faded(GLOW.opacity, () => {
      for (const ring of range(GLOW.rings))
        this.disc(centre, (radius * (ring + 1)) / GLOW.rings, colour);
    });
  }

  box({ left, top, right, bottom }: Box, radius: number, fill: Fill): void {
    this.filled(fill, () => this.context.roundRect(left, top, right - left, bottom - top, radius));
  }

  /** A gradient that makes a box look rounded: lit at the top and shaded at the bottom. */
  gloss(box: Box, radius: number): void {
    const gradient = this.context.createLinearGradient(0, box.top, 0, box.bottom);
    gradient.addColorStop(0, light(0.55));
    gradient.addColorStop(0.45, light(0));
    gradient.addColorStop(0.5, shade(0));
    gradient.addColorStop(1, shade(0.3));
    this.box(box, radius, gradient);
  }

  polygon(points: readonly Point[], fill: Fill): void {
    this.filled(fill, () => this.trace(points));
  }

  /** A line through some points, with round ends and corners. */
  line(points: readonly Point[], { width, colour }: LineStyle): void {
    const { context } = this;
    context.beginPath();
    this.trace(points);
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.stroke();
  }

  text(text: string, { x, y }: Point, { size, colour, align = 'center', halo }: TextStyle): void {
    const { context } = this;
    const line = inReadingOrder(text);
    this.setFont(size);
    context.textAlign = align;
    context.textBaseline = 'middle';
    if (halo) {
      context.lineJoin = 'round';
      context.lineWidth = size * HALO_WIDTH;
      context.strokeStyle = halo;
      context.strokeText(line, x, y);
    }
    context.fillStyle = colour;
    context.fillText(line, x, y);
  }

  /** How wide a text of a size would be. */
  widthOf(text: string, size: number): number {
    this.setFont(size);
    return this.context.measureText(text).width;
  }

  private setFont(size: number): void {
    this.context.font = `600 ${size}px ${this.fontFamily}`;
  }

  private trace(points: readonly Point[]): void {
    for (const { x, y } of points) this.context.lineTo(x, y);
  }

  private filled(fill: Fill, trace: () => void): void {
    this.context.beginPath();
    trace();
    this.context.fillStyle = fill;
    this.context.fill();
  }
}
