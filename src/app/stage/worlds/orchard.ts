/** Classic's world, and that of any game without its own: a bright lawn among apple trees. */
import type { Tones, World } from '@app/game/world';
import { at, chequers, fill, flower, line, openSky } from './shapes';

function land({ far, middle, near, accent, glow }: Tones): string {
  const tree =
    line(near, 8, 'M0 0v-30') +
    line(near, 44, 'M-16-46h32L0-68z') +
    line(accent, 10, 'M-20-44v0M2-72v0M20-48v0M0-38v0M-8-58v0');
  return (
    fill(far, 'M0 90Q110 10 250 80T520 70T800 90V240H0') +
    at(tree, [170, 84, 0.5], [600, 64, 0.45]) +
    fill(middle, 'M0 140Q140 170 300 125T590 130T800 140V240H0') +
    at(tree, [50, 160, 1.1], [340, 135], [430, 124, 0.7], [730, 160, 1.2]) +
    fill(near, 'M0 200Q160 165 380 195T800 200V240H0') +
    at(flower(glow, accent), [40, 218], [150, 204], [290, 222], [470, 220], [610, 228], [750, 222])
  );
}

export const orchard: World = {
  palette: {
    board: {
      ground: '#c4ee6e',
      'ground-alt': '#b7e75c',
      rim: '#3f9b35',
      ink: '#17330c',
      food: '#e01e26',
      bonus: '#a36200',
      poison: '#8626d1',
      wall: '#3d6b35',
      brick: '#a8481f',
    },
    players: ['#2b5ff0', '#c2480a', '#c4208a', '#00776d'],
  },
  ground: {
    side: 8,
    shapes:
      chequers('#b7e75c') +
      at(flower('#dcf7a0', '#f4f06e'), [15, 25, 0.22], [65, 55, 0.22], [45, 5, 0.16]) +
      at(line('#a6da4a', 0.5, 'M0 1v-2M-1 1l-.7-1.4M1 1l.7-1.4'), [35, 45], [75, 15], [5, 65]),
  },
  backdrop: {
    day: {
      high: '#8fdcff',
      low: '#e6faff',
      far: '#b5ebb0',
      middle: '#8edb70',
      near: '#5cc257',
      accent: '#ff7566',
      glow: '#fff29a',
    },
    night: {
      high: '#0c1a44',
      low: '#1c4668',
      far: '#19505a',
      middle: '#145244',
      near: '#0c3a30',
      accent: '#ad3d45',
      glow: '#57628c',
    },
    sky: openSky,
    land,
  },
};
