/** The world of Glide for two: a duel among planets. */
import type { Tones, World } from '@app/game/world';
import { at, disc, fill, line, sparkle, strewn } from './shapes';

function sky({ accent, glow, far }: Tones): string {
  const planet = disc(accent, 0, 0, 30) + line(glow, 5, 'M-30-2c-50 26 10 26 48 6s40-26 8-20');
  return (
    strewn(sparkle(glow), 60) +
    at(planet, [560, 50], [70, 230, 0.8]) +
    disc(far, 250, 40, 16) +
    disc(far, 730, 260, 22) +
    line(glow, 2, 'M330 150l70-34M690 120l44-22')
  );
}

function land({ far, middle, near, accent, glow }: Tones): string {
  const crater = fill(middle, 'M-30 0a30 9 0 1 0 60 0a30 9 0 1 0-60 0');
  const rocket =
    fill(accent, 'M-14-34l-14 36l20-12h16l20 12l-14-36') +
    fill(glow, 'M0-96q30 36 12 88h-24q-18-52 12-88') +
    disc(accent, 0, -54, 8);
  return (
    fill(far, 'M0 160l70-50l60 34l80-54l110 70l110-40l70 26l110-60l110 64l80 10V240H0') +
    fill(near, 'M0 185Q200 150 400 180T800 185V240H0') +
    at(crater, [90, 208], [260, 196, 0.6], [450, 215, 1.2], [620, 222, 0.7]) +
    at(rocket, [730, 208], [180, 180, 0.6])
  );
}

export const space: World = {
  palette: {
    board: {
      ground: '#221a5e',
      'ground-alt': '#281f6b',
      rim: '#8c74ff',
      ink: '#f5f1ff',
      food: '#ff6478',
      bonus: '#ffe04a',
      poison: '#cf9bff',
      wall: '#8f8ac4',
      brick: '#e88452',
    },
    players: ['#4be8c0', '#ffab45', '#ff8fd0', '#78b8ff'],
  },
  ground: {
    side: 200,
    shapes:
      at(sparkle('#4c419c'), [62, 18, 0.36], [22, 62, 0.28], [30, 24, 0.18]) +
      line('#4c419c', 0.7, 'M8 10v0M46 44v0M72 66v0M10 40v0M52 74v0M44 6v0M74 40v0'),
  },
  backdrop: {
    day: {
      high: '#c4b8ff',
      low: '#ffdcef',
      far: '#b3a2f2',
      middle: '#b9a9ea',
      near: '#d5c9fa',
      accent: '#ff8fb0',
      glow: '#ffffff',
    },
    night: {
      high: '#090724',
      low: '#2a1560',
      far: '#2e2070',
      middle: '#241a58',
      near: '#372a80',
      accent: '#9c3a72',
      glow: '#625aa8',
    },
    sky,
    land,
  },
};
