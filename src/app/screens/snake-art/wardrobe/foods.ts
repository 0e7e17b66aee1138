/** The foods on offer. Each has an outline of its own, for the themes that give all one colour. */
import { APPLE, LEAF, STALK } from './apple';
import { circle, edged, line, SHADE, SHINE, type SpriteDesign } from './sprite';

export interface NamedFood extends SpriteDesign {
  /** What the settings store. */
  readonly id: string;
  readonly name: string;
}

const GRAPES = [
  [0, 32],
  [-14, 11],
  [14, 11],
  [-27, -12],
  [27, -12],
  [0, -12],
] as const;

export const FOODS: readonly NamedFood[] = [
  { id: 'apple', name: $localize`Apple`, ...APPLE },
  {
    id: 'strawberry',
    name: $localize`Strawberry`,
    colour: '#ff4560',
    shapes: [
      edged('M0-29C24-37 44-26 39-2 35 20 14 46 0 46S-35 20-39-2C-44-26-24-37 0-29Z'),
      { path: 'M37-6C34 20 12 44 0 44Q-8 43-16 34C8 36 28 16 37-6Z', fill: SHADE },
      line('M-23-5v3M0-1v3M23-5v3M-12 14v3M12 14v3M0 30v3', '#fff2b8', 6),
      edged('M0-36-5-47H5L3-36 30-38 17-26 22-14 5-21 0-11-6-21-22-14-17-26-30-38Z', LEAF),
    ],
  },
  {
    id: 'cherries',
    name: $localize`Cherries`,
    colour: '#f52d56',
    shapes: [
      line('M-23 4Q-16-26 8-41 10-14 23 8', '#6fae3a', 6),
      edged('M8-41Q30-52 44-30 20-22 8-41Z', LEAF),
      edged(circle(-23, 17, 24)),
      edged(circle(23, 23, 24)),
      line('M-36 14q1-8 8-10M10 20q1-8 8-10', SHINE, 6),
    ],
  },
  {
    id: 'orange',
    name: $localize`:fruit|:Orange`,
    colour: '#ff9a1f',
    shapes: [
      edged(circle(0, 5, 41)),
      { path: 'M38-4A39 39 0 0 1-30 30C4 44 34 26 38-4Z', fill: SHADE },
      line('M16 12h0M24 0h0M6 22h0M22 22h0', '#00000040', 4),
      edged('M0-30Q10-52 36-43 24-22 0-30Z', LEAF),
      line('M-28 0Q-26-15-14-21', SHINE, 8),
    ],
  },
  {
    id: 'banana',
    name: $localize`Banana`,
    colour: '#ffdc3a',
    shapes: [
      edged('M20-34 22-46H34L35-32C62 14 10 62-44 32L-46 20C-4 20 22 2 20-34Z'),
      line('M32-18C36 18 0 38-34 28', SHADE, 6),
      line('M24-44h8M-44 22l1 8', STALK, 7),
      line('M21-2Q14 13 0 19', SHINE, 5),
    ],
  },
  {
    id: 'grapes',
    name: $localize`Grapes`,
    colour: '#a970ff',
    shapes: [
      line('M0-22Q0-38-9-44', STALK, 7),
      edged('M2-30Q12-52 36-43 26-24 2-30Z', LEAF),
      ...GRAPES.flatMap(([x, y]) => [
        edged(circle(x, y, 16)),
        { path: circle(x - 5, y - 5, 4), fill: SHINE },
      ]),
    ],
  },
  {
    id: 'watermelon',
    name: $localize`Watermelon`,
    colour: '#ff5468',
    shapes: [
      edged('M0-45 46 26Q0 64-46 26Z', '#35b34a'),
      { path: 'M0-42 39 19Q0 51-39 19Z', fill: '#f2ffd9' },
      { path: 'M0-42 36 14Q0 42-36 14Z', fill: 'currentColor' },
      line('M0-16v4M-13 4l-2 4M13 4l2 4M0 13v4', '#2a1418', 6),
    ],
  },
  {
    id: 'pineapple',
    name: $localize`Pineapple`,
    colour: '#ffc02e',
    shapes: [
      edged('M-12-12-32-34-14-31-16-47-4-37 2-49 8-36 20-45 16-29 33-32 13-12Z', LEAF),
      edged('M0-20C22-20 32-4 32 15S20 47 0 47-32 34-32 15-22-20 0-20Z'),
      line(
        'M-14-13 28 27M-27 4 12 42M10-15 28 2M14-13-28 27M27 4-12 42M-10-15-28 2',
        '#8a400066',
        4,
      ),
    ],
  },
];
