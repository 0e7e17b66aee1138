/** The picture of each power, for its pick-up and for the gauge. They differ in shape, so no theme recolours them. */
import type { Power } from '@games/snake/mechanics/powers/things';
import {
  circle,
  line,
  SHADE,
  SHINE,
  type Shape,
  type Sprite,
} from '../../../snake-art/wardrobe/sprite';

const DARK = '#161a38';
const BLADES = 'M-13 16 26-42M13 16-26-42';
const HANDLES = circle(-22, 29, 13) + circle(22, 29, 13);

function outlined(path: string, fill: string): Shape {
  return { path, fill, stroke: DARK, width: 5 };
}

export const POWER_PICTURES: Readonly<Record<Power, Sprite>> = {
  shield: {
    colour: '#35a7ff',
    shapes: [
      outlined('M0-46Q18-33 39-34C42 8 28 34 0 47-28 34-42 8-39-34Q-18-33 0-46Z', '#eef6ff'),
      { path: 'M0-34Q14-25 29-24C30 6 20 25 0 36-20 25-30 6-29-24Q-14-25 0-34Z', fill: '#35a7ff' },
      { path: 'M0-34Q14-25 29-24C30 6 20 25 0 36Z', fill: SHADE },
      line('M-20-16Q-20-2-16 7', SHINE, 6),
    ],
  },
  slow: {
    colour: '#ff9f40',
    shapes: [
      line('M30-4 25-27M38-4 43-25', DARK, 5),
      outlined(
        'M-47 39Q-36 26-20 24H18C20 10 20-10 34-10 50-10 47 14 44 24 41 36 32 39 22 39Z',
        '#d3f09a',
      ),
      outlined(circle(-11, -1, 31), '#ff9f40'),
      line('M-11 1a6 6 0 0 1 8-8 12 12 0 0 1-2 20 18 18 0 0 1-23-24', '#7a3406', 5),
      line('M25-28v0M43-26v0M36 3v0', DARK, 9),
    ],
  },
  ghost: {
    colour: '#d9d2ff',
    shapes: [
      outlined('M-37 43V-8A37 37 0 0 1 37-8V43L24 32 12 44 0 32-12 44-24 32Z', '#ffffff'),
      { path: 'M22-34Q35-23 35-8V38L24 29 18 35Q28 0 22-34Z', fill: '#d9d2ff' },
      line('M-14-14v7M12-14v7', DARK, 12),
      { path: circle(-1, 13, 6), fill: DARK },
    ],
  },
  trim: {
    colour: '#ff5fa2',
    shapes: [
      line(BLADES + HANDLES, DARK, 16),
      line(BLADES, '#e8eef7', 9),
      line(HANDLES, '#ff5fa2', 9),
      line('M0-3v0', DARK, 6),
    ],
  },
};
