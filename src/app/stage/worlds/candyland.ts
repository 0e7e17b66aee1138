/** The world of custom games: pink icing and lollipops. */
import type { Tones, World } from '@app/game/world';
import { at, chequers, disc, fill, line, openSky } from './shapes';

function land({ far, middle, near, accent, glow }: Tones): string {
  const lollipop = (colour: string): string =>
    line(glow, 6, 'M0 0v-60') +
    disc(colour, 0, -84, 30) +
    line(glow, 5, 'M0-84a4 4 0 0 1 8 0a9 9 0 0 1-18 0a14 14 0 0 1 28 0a19 19 0 0 1-38 0');
  return (
    fill(
      far,
      'M0 140a90 90 0 0 1 170-10a70 70 0 0 1 130 0a110 110 0 0 1 200 0a80 80 0 0 1 140 0a88 88 0 0 1 160 10V240H0',
    ) +
    at(lollipop(accent), [60, 195, 1.1], [420, 190, 0.8], [745, 205, 1.2]) +
    at(lollipop(near), [250, 190, 0.9], [640, 200, 0.8]) +
    fill(middle, 'M0 185Q160 160 380 185T800 185V240H0') +
    at(
      line(glow, 5, 'M0 0l10-6M90 10l11 3') + line(near, 5, 'M44 12l8-8M140-4l10 5'),
      [20, 212],
      [220, 210],
      [420, 218],
      [620, 220],
    )
  );
}

export const candyland: World = {
  palette: {
    board: {
      ground: '#ffe6f1',
      'ground-alt': '#ffd8e9',
      rim: '#e8559f',
      ink: '#3d1030',
      food: '#d9182f',
      bonus: '#a15f00',
      poison: '#7a26c9',
      wall: '#80566b',
      brick: '#a84a20',
    },
    players: ['#00806a', '#2f55dd', '#b85200', '#b81f8a'],
  },
  ground: {
    side: 8,
    shapes:
      chequers('#ffd8e9') +
      at(line('#fff6fa', 0.8, 'M-1 1l2-2'), [15, 25], [65, 55], [45, 5]) +
      at(line('#f7c2dc', 0.8, 'M-1-1l2 2'), [35, 45], [75, 15], [5, 65]),
  },
  backdrop: {
    day: {
      high: '#d9c4ff',
      low: '#ffe9f0',
      far: '#f2c8f5',
      middle: '#ffa8cf',
      near: '#6fd6c8',
      accent: '#ff7fae',
      glow: '#fffaf0',
    },
    night: {
      high: '#1e0f42',
      low: '#4d1d58',
      far: '#47236b',
      middle: '#66245a',
      near: '#17656a',
      accent: '#a03268',
      glow: '#77568b',
    },
    sky: openSky,
    land,
  },
};
