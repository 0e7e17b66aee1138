/** Glide's world: a frozen lake under snowy peaks. */
import type { Tones, World } from '@app/game/world';
import { at, fill, line, openSky, sparkle } from './shapes';

function land({ far, middle, near, accent, glow }: Tones): string {
  const peak =
    fill(far, 'M-150 0L0-170L150 0') + fill(glow, 'M0-170l49 56l-24-8l-12 18l-18-20l-20 14l-24-4');
  const pine =
    fill(near, 'M0-84l20 30h-10l18 26h-12l18 24H4v10h-8v-10h-30l18-24h-12l18-26h-10') +
    fill(glow, 'M0-84l12 18l-12-4l-12 4');
  return (
    at(peak, [150, 200], [330, 200, 0.7], [500, 200, 1.1], [680, 200, 0.8]) +
    fill(middle, 'M0 180Q160 150 380 182T800 180V240H0') +
    at(pine, [40, 215], [95, 200, 0.7], [350, 220, 0.9], [690, 215, 0.7], [750, 228, 1.1]) +
    at(sparkle(accent), [190, 205], [270, 222], [480, 215, 1.4], [600, 224])
  );
}

export const glacier: World = {
  palette: {
    board: {
      ground: '#d9f5ff',
      'ground-alt': '#c9eefd',
      rim: '#3f9fdc',
      ink: '#0e2c47',
      food: '#dc1f35',
      bonus: '#9c6400',
      poison: '#7b2fc4',
      wall: '#557089',
      brick: '#9a4f24',
    },
    players: ['#7433e0', '#c2500a', '#00786c', '#c0237f'],
  },
  ground: {
    side: 200,
    shapes:
      fill('#c9eefd', 'M0 0h20L0 20zM60 0h20v20L20 80H0V60zM80 60v20H60z') +
      line('#f2fcff', 0.5, 'M8 34q14-4 22-18M48 68q14-2 22-16M11 37q12-4 19-14') +
      at(sparkle('#f6fdff'), [62, 18, 0.4], [22, 62, 0.3], [42, 38, 0.2]),
  },
  backdrop: {
    day: {
      high: '#a9c8ff',
      low: '#f3e9ff',
      far: '#a8b9ee',
      middle: '#f4faff',
      near: '#4fb0b0',
      accent: '#9fd0ff',
      glow: '#ffffff',
    },
    night: {
      high: '#0b1238',
      low: '#12505c',
      far: '#22356b',
      middle: '#2c4a78',
      near: '#0c2f40',
      accent: '#456394',
      glow: '#4c6294',
    },
    sky: openSky,
    land,
  },
};
