/** Siege's world: a sandcastle among dunes. */
import type { Tones, World } from '@app/game/world';
import { at, chequers, fill, line, openSky } from './shapes';

function land({ far, middle, near, accent, glow }: Tones): string {
  const castle =
    fill(
      accent,
      'M0 0v-84h9v9h8v-9h9v9h8v-9h9v38h9v-9h10v9h10v-9h10v9h9v-58h9v9h8v-9h9v9h8v-9h9V0',
    ) +
    line(glow, 9, 'M21-56v8M112-76v8') +
    fill(far, 'M54 0v-18a13 13 0 0 1 26 0V0') +
    line(accent, 2, 'M112-104v-26') +
    fill(accent, 'M112-130l22 7l-22 8');
  const cactus = line(near, 12, 'M0 0v-58M0-18q-20 0-20-24M0-28q19 0 19-20');
  return (
    fill(far, 'M0 110Q120 40 260 100T540 90T800 110V240H0') +
    at(castle, [40, 175], [600, 165, 1.15]) +
    fill(middle, 'M0 170Q140 145 320 172T600 158T800 170V240H0') +
    at(cactus, [260, 215], [440, 195, 0.7], [765, 230, 0.9]) +
    line(far, 3, 'M40 210q20-8 40 0t40 0M330 222q20-8 40 0t40 0M560 205q20-8 40 0t40 0')
  );
}

export const desert: World = {
  palette: {
    board: {
      ground: '#ffe7ad',
      'ground-alt': '#fbdc98',
      rim: '#c9772e',
      ink: '#3d2408',
      food: '#d92027',
      bonus: '#9c6200',
      poison: '#7b2fc4',
      wall: '#77634a',
      brick: '#b5481f',
    },
    players: ['#007d78', '#3450d6', '#6c7000', '#bb2a78'],
  },
  ground: {
    side: 8,
    shapes:
      chequers('#fbdc98') +
      at(
        line('#f0c87c', 0.7, 'M-1.5 1v0M1.4 1.4v0M.2-1.3v0'),
        [15, 25],
        [65, 55],
        [45, 5],
        [35, 45],
        [75, 15],
        [5, 65],
      ),
  },
  backdrop: {
    day: {
      high: '#ffc48f',
      low: '#fff1cf',
      far: '#fbd596',
      middle: '#f5bc6c',
      near: '#5fb878',
      accent: '#e8935c',
      glow: '#fff8d6',
    },
    night: {
      high: '#1d1445',
      low: '#5a2c55',
      far: '#55304f',
      middle: '#432540',
      near: '#1c5648',
      accent: '#7a4046',
      glow: '#6b5c85',
    },
    sky: openSky,
    land,
  },
};
