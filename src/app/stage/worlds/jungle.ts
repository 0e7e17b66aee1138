/** The world of a custom game against the computer: a clearing among great leaves. */
import type { Tones, World } from '@app/game/world';
import { at, chequers, fill, flower, line } from './shapes';

function fern(colour: string): string {
  const leaf = 'M0 0Q-34-56 0-120Q34-56 0 0';
  return [-62, -30, 0, 30, 62]
    .map((angle) => `<g transform='rotate(${angle})'>${fill(colour, leaf)}</g>`)
    .join('');
}

function sky({ far, middle, glow }: Tones): string {
  const vine =
    line(middle, 3, 'M0 0q14 50 0 100t0 90') +
    at(
      fill(middle, 'M0 0q20-14 30 4q-18 12-30-4M-2 26q-20-14-30 4q18 12 30-4'),
      [6, 50],
      [-2, 110],
      [-3, 160],
    );
  return (
    fill(glow, 'M200 0h70L120 400zM520 0h100L420 400z', 0.2) +
    at(fern(far), [130, -20, -1], [400, -30, -0.8], [660, -20, -1.1]) +
    at(vine, [40, 0, 1.3], [290, -40], [755, 0, 1.2])
  );
}

function land({ far, middle, near, accent, glow }: Tones): string {
  return (
    at(fern(far), [170, 240, 1.55], [420, 240, 1.7], [640, 240, 1.45]) +
    at(fern(middle), [110, 250], [310, 250, 1.1], [530, 250], [690, 250]) +
    fill(near, 'M0 215Q160 195 380 215T800 215V240H0') +
    at(
      flower(accent, glow),
      [40, 205, 2],
      [215, 190, 1.6],
      [430, 205, 2.2],
      [610, 196, 1.5],
      [765, 208, 2],
    )
  );
}

export const jungle: World = {
  palette: {
    board: {
      ground: '#0d5240',
      'ground-alt': '#0b4939',
      rim: '#3fcf7c',
      ink: '#f1fff6',
      food: '#ff7d6e',
      bonus: '#ffd83f',
      poison: '#dca0ff',
      wall: '#9dbfae',
      brick: '#f0935e',
    },
    players: ['#b8f04a', '#ffa94d', '#6fd0ff', '#ff9ad5'],
  },
  ground: {
    side: 8,
    shapes:
      chequers('#0b4939') +
      at(fill('#17644c', 'M-2 2q0-4 4-4q0 4-4 4'), [15, 25], [65, 55], [45, 5, 0.7], [35, 65, 0.7]),
  },
  backdrop: {
    day: {
      high: '#c9f5b0',
      low: '#f4fbc8',
      far: '#9fe39a',
      middle: '#62cc84',
      near: '#43b574',
      accent: '#ff8a70',
      glow: '#fffbd0',
    },
    night: {
      high: '#04201f',
      low: '#0a3830',
      far: '#0c4236',
      middle: '#115a40',
      near: '#083026',
      accent: '#a8404e',
      glow: '#68682c',
    },
    sky,
    land,
  },
};
