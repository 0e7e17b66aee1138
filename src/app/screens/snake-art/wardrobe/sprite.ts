/**
 * Small pictures as plain data, so that one drawing serves a table's cell, a canvas and a worker.
 * They are drawn in a square from -50 to 50.
 */

export const SPRITE_SIZE = 100;
/** Stands for the sprite's own colour in a shape. */
export const OWN_COLOUR = 'currentColor';
export const SHINE = '#ffffffb0';
export const SHADE = '#00000026';

export interface Shape {
  /** SVG path data. */
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  /** The width of the stroke. */
  readonly width?: number;
}

export interface Sprite {
  readonly colour: string;
  readonly shapes: readonly Shape[];
}

/** A sprite before a theme has had its say. */
export interface SpriteDesign {
  readonly shapes: readonly Shape[];
  /** Without one, it always has the theme's. */
  readonly colour?: string;
  /** The name of its colour in a theme, if that is not the food's. */
  readonly themeColour?: string;
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** A shape with a dark edge, which shows it on a light ground as its fill does on a dark one. */
export function edged(path: string, fill = OWN_COLOUR): Shape {
  return { path, fill, stroke: '#1a0d0d99', width: 4 };
}

export function line(path: string, stroke: string, width: number): Shape {
  return { path, stroke, width };
}

/** The sprite as a CSS image. */
export function spriteUrl({ colour, shapes }: Sprite): string {
  const paths = shapes.map(
    ({ path, fill = 'none', stroke = 'none', width = 0 }) =>
      `<path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" color="${colour}" stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}
