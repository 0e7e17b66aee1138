/** Retro's world: black, white and red, and nothing but squares. */
import type { Tones, World } from '@app/game/world';
import { at, fill, strewn } from './shapes';

function land({ far, middle, near, accent }: Tones): string {
  const food = fill(accent, 'M0 0h18v18H0');
  const snake = at(
    fill(near, 'M0 0h18v18H0'),
    [0, 0],
    [20, 0],
    [40, 0],
    [40, -20],
    [40, -40],
    [60, -40],
    [80, -40],
  );
  return (
    fill(far, 'M0 120h60V80h80v40h60v40h80v-60h60V60h80v60h100v40h60v-60h80V80h60v40h80V240H0') +
    fill(middle, 'M0 200h120v-20h100v20h160v-40h120v40h140v-20h80v20h80V240H0') +
    at(snake, [20, 220], [520, 220]) +
    at(food, [160, 180], [680, 180])
  );
}

export const pixels: World = {
  palette: {
    board: {
      ground: '#000000',
      'ground-alt': '#000000',
      rim: '#777777',
      ink: '#ffffff',
      food: '#ff0000',
      bonus: '#ffffff',
      poison: '#ffffff',
      wall: '#ffffff',
      brick: '#ffffff',
    },
    players: ['#ffffff', '#ffffff', '#ffffff', '#ffffff'],
  },
  backdrop: {
    day: {
      high: '#ffffff',
      low: '#f0f0f0',
      far: '#e2e2e2',
      middle: '#d0d0d0',
      near: '#999999',
      accent: '#ff5050',
      glow: '#dddddd',
    },
    night: {
      high: '#000000',
      low: '#111111',
      far: '#1c1c1c',
      middle: '#2a2a2a',
      near: '#606060',
      accent: '#c00000',
      glow: '#333333',
    },
    sky: ({ glow }) => strewn(fill(glow, 'M0 0h12v12H0'), 30),
    land,
  },
  isFixed: true,
};
