/** A real canvas for a painter's test, one pixel to the unit, whose pixels can be read back. */
import type { Point, Size } from '@engine/geometry';
import { Brush } from '../brush';

export const SKETCH_COLOURS = {
  'board-ground': '#000000',
  'board-ink': '#ffffff',
  'board-food': '#ff0000',
  'board-bonus': '#ffff00',
  'board-brick': '#884400',
  'player-0': '#00ff00',
  'player-1': '#0000ff',
};

export function sketch(size: Size, motion: 'moving' | 'still' = 'moving') {
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d', {
    willReadFrequently: true,
  })!;
  const { style } = document.createElement('div');
  style.fontFamily = 'sans-serif';
  for (const [name, colour] of Object.entries(SKETCH_COLOURS))
    style.setProperty(`--${name}`, colour);
  return {
    brush: new Brush(context, style, motion === 'still'),
    /** Red, green, blue and opacity, each from 0 to 255. */
    pixelAt: ({ x, y }: Point) => [...context.getImageData(x, y, 1, 1).data],
  };
}
