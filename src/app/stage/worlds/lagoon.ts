/** The daily challenge's world: sunrise over a tropical sea. */
import type { Tones, World } from '@app/game/world';
import { at, chequers, disc, fill, line, openSky } from './shapes';

function land({ far, middle, near, accent, glow }: Tones): string {
  const palm =
    line(near, 8, 'M0 0q-4-60 18-110') +
    fill(
      near,
      'M18-110q-36-26-66 10q34-14 66-10q-44 0-48 44q16-32 48-44q36-30 68 4q-36-10-68-4q42 4 44 46q-14-32-44-46q-4-36-36-38q22 14 36 38q8-36 40-38q-24 14-40 38',
    );
  const boat = fill(accent, 'M-24 0h48l-9 11h-30zM-3-4v-34l-19 34') + fill(glow, 'M1-4v-46l25 46');
  return (
    fill(far, 'M0 110H800V240H0') +
    at(boat, [300, 116], [560, 110, 0.6]) +
    fill(middle, 'M0 150' + 'q25 16 50 0t50 0'.repeat(8) + 'V240H0') +
    fill(glow, 'M0 205Q160 180 380 205T800 205V240H0') +
    at(palm, [55, 215, 1.1], [700, 228, 1.25]) +
    disc(accent, 230, 216, 7) +
    disc(accent, 520, 228, 5)
  );
}

export const lagoon: World = {
  palette: {
    board: {
      ground: '#075466',
      'ground-alt': '#064b5c',
      rim: '#2fd0d0',
      ink: '#f0fdff',
      food: '#ff8070',
      bonus: '#ffd83f',
      poison: '#e0a4ff',
      wall: '#a3c4cc',
      brick: '#f5955e',
    },
    players: ['#ff9ad5', '#6ff0b0', '#ffb454', '#8cc8ff'],
  },
  ground: {
    side: 8,
    shapes:
      chequers('#064b5c') +
      at(
        line('#12687b', 0.5, 'M-2.4 0q1.2-1.4 2.4 0t2.4 0'),
        [15, 25],
        [65, 55],
        [45, 5],
        [35, 45],
        [5, 65],
      ),
  },
  backdrop: {
    day: {
      high: '#ffb3b8',
      low: '#ffedb8',
      far: '#7fdde6',
      middle: '#4cc8dc',
      near: '#3fb58a',
      accent: '#ff7f70',
      glow: '#fff3c2',
    },
    night: {
      high: '#151444',
      low: '#632d55',
      far: '#163f66',
      middle: '#0f4f6c',
      near: '#082a34',
      accent: '#a03f50',
      glow: '#66607a',
    },
    sky: openSky,
    land,
  },
};
