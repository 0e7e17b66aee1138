/** Breaker's world: a neon sunset over an endless grid. */
import type { Tones, World } from '@app/game/world';
import { at, disc, fill, line, sparkle, strewn } from './shapes';

function land({ far, middle, near, accent, glow }: Tones): string {
  const rays = Array.from({ length: 21 }, (_, index) => `M${index * 40} 160v80`).join('');
  const sun =
    disc(accent, 0, 0, 84) +
    fill(glow, 'M-75-38a84 84 0 0 1 150 0zM-80-26h160v7H-80zM-84-8h168v5H-84');
  return (
    at(sun, [130, 130], [660, 140, 0.6]) +
    fill(far, 'M0 160l50-40l50 30l110-20l70-60l80 70l70-44l90 50l50-30l80 34l90-50l60 60') +
    fill(middle, 'M0 160H800V240H0') +
    line(near, 2, rays + 'M0 160H800M0 170H800M0 186H800M0 210H800')
  );
}

export const synthwave: World = {
  palette: {
    board: {
      ground: '#1b0f45',
      'ground-alt': '#21134f',
      rim: '#ff4fc3',
      ink: '#fbf3ff',
      food: '#ff4d7d',
      bonus: '#ffe94a',
      poison: '#c49aff',
      wall: '#8580cc',
      brick: '#f0764a',
    },
    players: ['#2af0dc', '#ffa64a', '#a4f256', '#7cb2ff'],
  },
  backdrop: {
    day: {
      high: '#c9b5ff',
      low: '#ffd0dc',
      far: '#b893f0',
      middle: '#d3b0fa',
      near: '#ff6fc8',
      accent: '#ff8fa8',
      glow: '#ffe08a',
    },
    night: {
      high: '#0d0630',
      low: '#451260',
      far: '#2a1260',
      middle: '#180a40',
      near: '#8a2a9c',
      accent: '#a82868',
      glow: '#b8352a',
    },
    sky: () => strewn(sparkle('#fff', 0.6), 44),
    land,
  },
};
