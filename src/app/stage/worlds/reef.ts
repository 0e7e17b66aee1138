/** The world of Coins: sunken treasure on a deep blue sea bed. */
import type { Tones, World } from '@app/game/world';
import { at, chequers, disc, fill, line, strewn } from './shapes';

function sky({ glow, accent }: Tones): string {
  const fish = fill(accent, 'M0 0q18-18 38-3l12-9v24l-12-9q-20 15-38-3') + disc(glow, 11, -2, 2.5);
  const bubble = line(glow, 2, 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-4-1q0-3 3-4', 0.8);
  return (
    fill(glow, 'M120 0h70L60 400zM380 0h100L300 400zM650 0h60L590 360z', 0.22) +
    strewn(bubble, 20) +
    at(fish, [230, 40, 0.8], [50, 200], [690, 70], [740, 100, 0.6], [470, 290, 0.8])
  );
}

function land({ far, middle, near, accent, glow }: Tones): string {
  const kelp = line(middle, 11, 'M0 0q-16-24 0-48t0-48t0-40M22 0q14-20 0-40t0-44');
  const coral = line(accent, 10, 'M0 0v-58M0-14q-24-2-24-30M0-26q22-2 22-24M-22-30l-13-6');
  const coin = disc(glow, 0, 0, 10) + line(near, 2.5, 'M0-4v8');
  return (
    fill(far, 'M0 130q50-70 120-30t130-10t150 30t170-40t130 30t100 20V240H0') +
    at(kelp, [30, 210, 1.2], [270, 210], [500, 210, 0.8], [740, 215, 1.3]) +
    at(coral, [130, 205], [410, 205, 1.2], [650, 220, 0.9]) +
    fill(near, 'M0 200Q160 175 380 197T800 200V240H0') +
    at(coin, [70, 218], [200, 208], [222, 218], [460, 222], [580, 226], [770, 222])
  );
}

export const reef: World = {
  palette: {
    board: {
      ground: '#0c4a94',
      'ground-alt': '#0a4287',
      rim: '#37b6f0',
      ink: '#f2fbff',
      food: '#ff7a6b',
      bonus: '#ffd23f',
      poison: '#e0a0ff',
      wall: '#9cc0de',
      brick: '#f08f5a',
    },
    players: ['#5fe88a', '#ffb054', '#ff9ad5', '#7fe0ff'],
  },
  ground: {
    side: 8,
    shapes:
      chequers('#0a4287') +
      at(
        line('#1d5fae', 0.45, 'M-1.6 0a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0'),
        [14, 26],
        [17, 23, 0.5],
        [65, 55],
        [45, 5, 0.7],
        [35, 65, 0.6],
      ),
  },
  backdrop: {
    day: {
      high: '#a8f0fa',
      low: '#5cc8ee',
      far: '#58b8e4',
      middle: '#35bfa4',
      near: '#f3d998',
      accent: '#ff8f8a',
      glow: '#fff6c4',
    },
    night: {
      high: '#0a3563',
      low: '#051a3a',
      far: '#0a2a52',
      middle: '#0b5558',
      near: '#233a5c',
      accent: '#98405f',
      glow: '#3f6694',
    },
    sky,
    land,
  },
};
