/** Escape's world: the cogs and pipes of a robot works. */
import type { Tones, World } from '@app/game/world';
import { at, disc, fill, line } from './shapes';

function cog(colour: string, hub: string): string {
  const teeth = `<circle r='42' fill='none' stroke='${colour}' stroke-width='18' stroke-linecap='butt' stroke-dasharray='14 12.39'/>`;
  return teeth + disc(colour, 0, 0, 39) + disc(hub, 0, 0, 14);
}

function sky({ far, high }: Tones): string {
  return at(
    cog(far, high),
    [70, 60],
    [142, 104, 0.7],
    [420, 20, 0.8],
    [720, 80, 1.2],
    [640, 150, 0.7],
    [60, 300, 0.8],
    [400, 290],
  );
}

function land({ far, middle, near, accent, glow }: Tones): string {
  const stripes = Array.from(
    { length: 20 },
    (_, index) => `M${index * 40} 240l18-20h20l-18 20`,
  ).join('');
  return (
    fill(
      far,
      'M0 130l60-36v36l60-36v36l60-36v36h40V30h30v100h130V80h110v50l60-36v36l60-36v36h40V40h30v90h120V240H0',
    ) +
    at(cog(accent, far), [90, 200], [450, 205, 0.9], [720, 190, 1.1]) +
    line(middle, 18, 'M0 180h20v50M190 230v-70h150v70M540 230v-56h90v56M790 180h10') +
    fill(near, 'M0 220H800V240H0') +
    fill(glow, stripes)
  );
}

export const factory: World = {
  palette: {
    board: {
      ground: '#17303f',
      'ground-alt': '#1e3a4c',
      rim: '#f5b82e',
      ink: '#f0f9ff',
      food: '#ff6b5e',
      bonus: '#ffd83f',
      poison: '#d6a0ff',
      wall: '#92a8b8',
      brick: '#e88a55',
    },
    players: ['#62e884', '#62c0ff', '#ffa94d', '#ff9ad5'],
  },
  backdrop: {
    day: {
      high: '#cdeaf0',
      low: '#eef6ee',
      far: '#aed5e0',
      middle: '#7fb8cc',
      near: '#8fa3b0',
      accent: '#ffa860',
      glow: '#ffd84f',
    },
    night: {
      high: '#08161f',
      low: '#12303c',
      far: '#153442',
      middle: '#1f4c5e',
      near: '#0a1820',
      accent: '#80481f',
      glow: '#766013',
    },
    sky,
    land,
  },
};
