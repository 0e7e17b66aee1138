/** The characters and things in the pictures. Each but the snake is drawn round the origin. */
import { at, disc, fill, line, sparkle } from '@app/stage/worlds/shapes';

const DARK = '#14202b';

export interface Pose {
  /** An SVG path from the tail to the head. */
  readonly path: string;
  readonly head: readonly [x: number, y: number, degrees: number];
}

export function box(
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  corner = 4,
): string {
  return `<rect fill='${colour}' x='${x}' y='${y}' width='${width}' height='${height}' rx='${corner}'/>`;
}

/** A box with a lit top and a shaded foot. */
export function block(colour: string, width: number, height: number): string {
  return (
    box(colour, 1, 1, width - 2, height - 2) +
    box('#00000030', 1, height - 6, width - 2, 5, 3) +
    box('#ffffff60', 4, 3, width - 8, 3, 1.5)
  );
}

/** A line that is thin at its start. */
function tapered(colour: string, width: number, path: string): string {
  return Array.from({ length: 12 }, (_, step) => {
    const dashes = `pathLength='100' stroke-dasharray='100 200' stroke-dashoffset='${-step * 2.5}'`;
    return line(colour, width - 11 + step, path).replace('/>', ` ${dashes}/>`);
  }).join('');
}

function face(colour: string): string {
  const eye =
    disc(colour, 0, 0, 12) +
    disc('#fff', 0, 0, 9.5) +
    disc(DARK, 2.6, 0, 5.4) +
    disc('#fff', 4, -2.2, 1.9);
  return (
    line('#ff4f6d', 3, 'M20 0h12l5-4m-5 4l5 4') +
    line(colour, 35, 'M-4 0h11') +
    line('#00000060', 2.6, 'M18-4v0M18 4v0') +
    at(eye, [-2, -11], [-2, 11])
  );
}

export function body(colour: string, path: string): string {
  const shadow = `<g opacity='.2' transform='translate(0 5)'>${tapered('#000', 26, path)}</g>`;
  const spots = line('#fff', 8, path, 0.35).replace('/>', " stroke-dasharray='0 19'/>");
  return shadow + tapered(colour, 26, path) + spots;
}

export function snake(colour: string, { path, head: [x, y, degrees] }: Pose): string {
  const head = `<g transform='translate(${x} ${y})rotate(${degrees})'>${face(colour)}</g>`;
  return disc('#000', x, y + 5, 20, 0.2) + body(colour, path) + head;
}

const SHADOW = fill('#000', 'M-12 15a12 4 0 1 0 24 0a12 4 0 1 0-24 0', 0.2);

export const APPLE =
  SHADOW +
  line('#7a4a22', 3, 'M0-9q0-6-3-9') +
  fill('#f2333a', 'M0-10C14-19 22 2 9 14Q5 17 0 15Q-5 17-9 14C-22 2-14-19 0-10') +
  fill('#3fb53a', 'M1-12q2-10 13-8q-2 10-13 8') +
  line('#fff', 3.4, 'M-10 0q0-5 4-6', 0.7);

export const COIN =
  SHADOW +
  disc('#e09a12', 0, 1, 14) +
  disc('#ffd23f', 0, -1, 13) +
  at(sparkle('#e09a12'), [0, -1, 1.6]) +
  at(sparkle('#fff'), [11, -12, 1.1]);

export const STAR =
  SHADOW +
  line('#ffd83f', 5, 'M0-14l4 10l11 1l-8 7l2 10l-9-5l-9 5l2-10l-8-7l11-1z') +
  disc('#ffd83f', 0, 0, 8);

export function portal(colour: string): string {
  return disc(colour, 0, 0, 15) + disc(DARK, 0, 0, 11) + line('#fff', 2.6, 'M-3-3l4-3V6');
}

export function robot(colour: string): string {
  return (
    SHADOW +
    line(colour, 2, 'M0-12v-6') +
    disc(colour, 0, -19, 3) +
    box(colour, -17, -6, 34, 8, 2) +
    box(colour, -14, -12, 28, 20) +
    box(colour, -13, 9, 26, 8) +
    box(DARK, -11, -9, 22, 9, 3) +
    fill('#fff', 'M-8-7l6 2v3h-6zM8-7l-6 2v3h6z') +
    line(DARK, 3.4, 'M-8 13v0M0 13v0M8 13v0') +
    line(DARK, 1.4, 'M-5 3v2M0 3v2M5 3v2')
  );
}

export function hero(colour: string): string {
  const eye = disc('#fff', 0, 0, 4.4) + disc(DARK, 0.6, 0, 2.3);
  return (
    SHADOW +
    line(colour, 4.5, 'M-5 7l-8-3M5 7l8-4M-3 9l-1 6M3 9l2 6') +
    box(colour, -5, 2, 10, 10) +
    disc(colour, 0, -7, 12) +
    at(eye, [-5, -9], [5, -9]) +
    line(DARK, 1.5, 'M-4-2q4 3 8 0')
  );
}
