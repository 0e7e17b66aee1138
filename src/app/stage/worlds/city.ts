/** Stacker's world: a skyline of stacked blocks. */
import type { Tones, World } from '@app/game/world';
import { at, fill, line, openSky } from './shapes';

function land({ far, middle, near, accent, glow }: Tones): string {
  const windows = (height: number): string =>
    `<path stroke='${glow}' stroke-width='9' stroke-linecap='butt' stroke-dasharray='10 10' d='M14-${height - 12}V0M32-${height - 12}V0M50-${height - 12}V0'/>`;
  const tower = (colour: string, height: number): string =>
    fill(colour, `M0 0v-${height}h64V0`) + windows(height);
  return (
    fill(
      far,
      'M0 110h50V60h60v60h50V30h70v80h60V70h60v60h60V40h60v50h70v40h50V20h70v70h70v20h70V240H0',
    ) +
    at(tower(middle, 150), [20, 240], [330, 240], [640, 240]) +
    at(tower(accent, 110), [110, 240], [480, 240], [725, 240]) +
    at(tower(near, 80), [190, 240], [255, 260], [405, 240], [560, 240]) +
    line(middle, 3, 'M52 90V62M362 90V62M672 90V62')
  );
}

export const city: World = {
  palette: {
    board: {
      ground: '#14224d',
      'ground-alt': '#1a2a5a',
      rim: '#5b8dff',
      ink: '#f2f6ff',
      food: '#ff5d66',
      bonus: '#ffd83f',
      poison: '#6f8cff',
      wall: '#8e9bc0',
      brick: '#e0804e',
    },
    players: ['#5fe07a', '#4fdcf5', '#ffa14a', '#d98bff'],
  },
  backdrop: {
    day: {
      high: '#9fd4ff',
      low: '#ffeeda',
      far: '#b8cdf5',
      middle: '#85a6f2',
      near: '#62c9c0',
      accent: '#ff9d85',
      glow: '#fff6cf',
    },
    night: {
      high: '#080f30',
      low: '#2c2a66',
      far: '#1c2456',
      middle: '#232f6e',
      near: '#12404f',
      accent: '#4a2858',
      glow: '#786024',
    },
    sky: openSky,
    land,
  },
};
