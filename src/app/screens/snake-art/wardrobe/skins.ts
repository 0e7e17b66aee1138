/** The skins on offer. Each is bright, or has a bright edge, so that it shows on any ground. */
import type { NamedSkin } from './coat';
import { EARNED_SKINS } from './earned-skins';
import { CLASSIC_SKIN } from './outfit';
import { circle, edged, line } from './sprite';

const INK = '#2a1a14';
const HEART = 'M-20 0C-2-30 24-20 18-7Q16-2 10 0 16 2 18 7C24 20-2 30-20 0Z';
const SPARKLE = 'M0-24Q3-9 15-7 3-4 0 10-3-4-15-7-3-9 0-24Z';

const FREE_SKINS: readonly NamedSkin[] = [
  { id: 'classic', name: $localize`:skin|:Classic`, ...CLASSIC_SKIN },
  {
    id: 'tiger',
    name: $localize`Tiger`,
    colours: ['#ffab2e', '#f2701d'],
    markings: [
      {
        kind: 'stamps',
        colour: INK,
        every: 0.8,
        path: 'M11-37Q12-8-4 14-2-12-12-37ZM-29 37Q-28 8-44-14-42 12-52 37Z',
      },
    ],
    ears: [
      edged(circle(-36, -47, 17) + circle(-36, 47, 17)),
      { path: circle(-39, -51, 8) + circle(-39, 51, 8), fill: INK },
    ],
    mask: [line('M-40-11v22M-29-6v12M30-30l8 22M30 30l8-22', INK, 5)],
  },
  {
    id: 'coral',
    name: $localize`:skin|:Coral`,
    colours: ['#ff5a48', '#e02f3c'],
    markings: [
      { kind: 'rings', colour: '#ffe27a', every: 1.6, length: 0.76 },
      { kind: 'rings', colour: '#231c26', every: 1.6, length: 0.4, start: 0.18 },
    ],
  },
  {
    id: 'bee',
    name: $localize`Bee`,
    colours: ['#ffd92e', '#ffb01f'],
    markings: [{ kind: 'rings', colour: '#35261a', every: 0.8, length: 0.34 }],
    ears: [
      edged('M-34-20C-20-84-86-96-82-58-78-36-52-28-34-20Z', '#e4f5ffe6'),
      edged('M-34 20C-20 84-86 96-82 58-78 36-52 28-34 20Z', '#e4f5ffe6'),
    ],
  },
  {
    id: 'rainbow',
    name: $localize`Rainbow`,
    colours: ['#ff5d6c', '#ff9f38', '#ffe23f', '#4fdc6a', '#35b9ff', '#a86bff'],
    edge: '#38204f',
    markings: [{ kind: 'stripe', colour: '#ffffff55', across: [-0.1, 0.1] }],
  },
  {
    id: 'dragon',
    name: $localize`Dragon`,
    colours: ['#2fdcae', '#1798b8', '#4a6ee0'],
    markings: [
      {
        kind: 'stamps',
        colour: '#04303d55',
        every: 0.5,
        path: 'M8-35Q-16-25 8-13-4-25 8-35ZM8 35Q-16 25 8 13-4 25 8 35Z',
      },
      { kind: 'stamps', colour: '#ffd94a', every: 0.5, path: 'M14-12Q24 0 14 12L-24 0Z' },
    ],
    ears: [edged('M-14-42Q-44-72-82-62-52-52-42-22ZM-14 42Q-44 72-82 62-52 52-42 22Z', '#ffd94a')],
  },
  {
    id: 'candy',
    name: $localize`:skin|:Candy`,
    colours: ['#fff4f4', '#ffd9e2'],
    edge: '#a3173c',
    markings: [{ kind: 'stamps', colour: '#f5305b', every: 0.62, path: 'M2-36H28L-2 36H-28Z' }],
  },
  {
    id: 'galaxy',
    name: $localize`Galaxy`,
    colours: ['#7a55f0', '#3b2aa8', '#b02fb0'],
    edge: '#c9b8ff',
    markings: [
      { kind: 'stamps', colour: '#fff3b0', every: 1.3, path: SPARKLE },
      {
        kind: 'stamps',
        colour: '#ffffff',
        every: 0.9,
        path: circle(-10, 20, 4) + circle(-50, -18, 3) + circle(-62, 8, 2.5),
      },
    ],
  },
  {
    id: 'robot',
    name: $localize`Robot`,
    colours: ['#c9d5e3', '#8496b0'],
    markings: [
      { kind: 'rings', colour: '#37445c', every: 0.75, length: 0.1 },
      { kind: 'stamps', colour: '#243048', every: 0.75, start: 0.42, path: circle(0, 0, 16) },
      { kind: 'stamps', colour: '#3ff0ff', every: 0.75, start: 0.42, path: circle(0, 0, 10) },
    ],
    ears: [
      line('M-26-40-44-66M-26 40-44 66', '#8496b0', 7),
      edged(circle(-46, -68, 10) + circle(-46, 68, 10), '#ff5252'),
    ],
    mask: [line('M-6-24v48', '#243048', 34)],
  },
  {
    id: 'leopard',
    name: $localize`Leopard`,
    colours: ['#f6d38b', '#dda04e'],
    markings: [
      {
        kind: 'stamps',
        colour: INK,
        every: 0.95,
        path: circle(0, -13, 16) + circle(-46, 15, 14) + circle(-4, 23, 5) + circle(-44, -22, 5),
      },
      {
        kind: 'stamps',
        colour: '#c9782e',
        every: 0.95,
        path: circle(3, -11, 10) + circle(-48, 12, 8),
      },
    ],
    ears: [edged('M-10-46-52-68-46-22ZM-10 46-52 68-46 22Z')],
  },
  {
    id: 'sweetheart',
    name: $localize`:skin|:Sweetheart`,
    colours: ['#ff8fc4', '#ee55ad', '#b866ee'],
    markings: [{ kind: 'stamps', colour: '#fff6fa', every: 0.85, path: HEART }],
  },
  {
    id: 'racer',
    name: $localize`:skin|:Racer`,
    colours: ['#5b6480', '#262a3c'],
    edge: '#ff7a2e',
    markings: [
      { kind: 'stripe', colour: '#ffffff', across: [-0.42, -0.1] },
      { kind: 'stripe', colour: '#ffffff', across: [0.1, 0.42] },
    ],
    mask: [line('M-42-10H16M-42 10H16', '#ffffff', 11)],
  },
];

export const SKINS: readonly NamedSkin[] = [...FREE_SKINS, ...EARNED_SKINS];
