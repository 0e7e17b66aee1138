/** The skins that stars and achievements earn. `skin-prizes.ts` says what earns each. */
import type { NamedSkin } from './coat';
import { circle, edged, line } from './sprite';

const INK = '#1d1a24';
const BONE = '#f6f1df';
const GOLD = '#ffd23f';
const PIP = 'M10-14Q-12-24-12-14-12-4 10-14ZM-22 14Q-44 4-44 14-44 24-22 14Z';
const FLAKE = 'M24 0 8 5 12 21 0 9-12 21-8 5-24 0-8-5-12-21 0-9 12-21 8-5Z';
const CRACK = 'M4-37 14-14 2 2 12 20 2 37-4 37 2 20-10 2-34 8-10-6 2-16-4-37Z';
const PLUMES =
  circle(-70, -46, 10) + circle(-44, -66, 10) + circle(-70, 46, 10) + circle(-44, 66, 10);

export const EARNED_SKINS: readonly NamedSkin[] = [
  {
    id: 'zebra',
    name: $localize`Zebra`,
    colours: ['#ffffff', '#e3e3ea'],
    edge: INK,
    markings: [{ kind: 'stamps', colour: INK, every: 0.46, path: 'M-14-37H2L22 0 2 37H-14L2 0Z' }],
    ears: [
      edged('M-14-40Q-26-78-56-76-60-46-40-26ZM-14 40Q-26 78-56 76-60 46-40 26Z'),
      line('M-34-50-46-66M-34 50-46 66', INK, 7),
    ],
    mask: [line('M-44 0H-14', INK, 12)],
  },
  {
    id: 'frost',
    name: $localize`:skin|:Frost`,
    colours: ['#a8ecff', '#55b8f5', '#5f86ee'],
    markings: [{ kind: 'stamps', colour: '#ffffff', every: 0.8, path: FLAKE }],
    ears: [edged('M-6-44-34-80-34-50-70-62-44-22ZM-6 44-34 80-34 50-70 62-44 22Z', '#eafaff')],
  },
  {
    id: 'peacock',
    name: $localize`Peacock`,
    colours: ['#2b7bff', '#12b5a6', '#3cc45a'],
    markings: [
      { kind: 'stamps', colour: GOLD, every: 0.85, path: 'M34 0C10-34-28-30-28 0S10 34 34 0Z' },
      { kind: 'stamps', colour: '#19d3d0', every: 0.85, path: circle(-4, 0, 16) },
      { kind: 'stamps', colour: '#1b1f7a', every: 0.85, path: circle(-1, 0, 10) },
    ],
    ears: [
      line('M-30-20-70-46M-24-30-44-66M-30 20-70 46M-24 30-44 66', '#12b5a6', 5),
      edged(PLUMES, GOLD),
    ],
  },
  {
    id: 'skeleton',
    name: $localize`Skeleton`,
    colours: ['#4a4460', '#211d30'],
    edge: '#b6f5c8',
    markings: [
      { kind: 'stripe', colour: BONE, across: [-0.12, 0.12] },
      {
        kind: 'stamps',
        colour: BONE,
        every: 0.42,
        path: 'M8 0Q8-22-10-30L-15-23Q-4-16-4 0-4 16-15 23L-10 30Q8 22 8 0Z',
      },
    ],
    mask: [{ path: circle(-2, 0, 34), fill: BONE }],
  },
  {
    id: 'ladybird',
    name: $localize`Ladybird`,
    colours: ['#ff4d3d', '#e0222e'],
    markings: [
      { kind: 'stripe', colour: INK, across: [-0.06, 0.06] },
      { kind: 'stamps', colour: INK, every: 0.7, path: circle(0, -19, 11) + circle(-35, 19, 11) },
    ],
    ears: [
      line('M20-30Q30-58 52-60M20 30Q30 58 52 60', '#6b5560', 6),
      edged(circle(54, -60, 8) + circle(54, 60, 8)),
    ],
  },
  {
    id: 'melon',
    name: $localize`Melon`,
    colours: ['#ff7088', '#ff4f6b'],
    edge: '#14692e',
    markings: [
      { kind: 'stripe', colour: '#f2ffd9', across: [-1, -0.62] },
      { kind: 'stripe', colour: '#f2ffd9', across: [0.62, 1] },
      { kind: 'stripe', colour: '#3fc457', across: [-1, -0.78] },
      { kind: 'stripe', colour: '#3fc457', across: [0.78, 1] },
      { kind: 'stamps', colour: INK, every: 0.66, path: PIP },
    ],
    ears: [edged('M-20-38Q-30-78-70-66-62-34-38-26ZM-20 38Q-30 78-70 66-62 34-38 26Z', '#3fc457')],
  },
  {
    id: 'magma',
    name: $localize`Magma`,
    colours: ['#5a3a3a', '#2a1c22'],
    edge: '#ff6a1f',
    markings: [
      { kind: 'stripe', colour: '#ff5a1f66', across: [-0.3, 0.3] },
      { kind: 'stamps', colour: '#ffb02e', every: 0.55, path: CRACK },
    ],
    ears: [
      edged(
        'M-8-42Q-16-70-44-82-36-62-74-60-54-48-44-22ZM-8 42Q-16 70-44 82-36 62-74 60-54 48-44 22Z',
        '#ff8a1f',
      ),
    ],
  },
  {
    id: 'royal',
    name: $localize`:skin|:Royal`,
    colours: ['#ffe680', '#ffc21f', '#e89412'],
    edge: '#6b3d00',
    markings: [
      { kind: 'rings', colour: '#6a2bc4', every: 1, length: 0.52 },
      { kind: 'stamps', colour: '#ffffff', every: 1, start: 0.26, path: 'M19 0 0 23-19 0 0-23Z' },
      { kind: 'stamps', colour: '#ff3d6e', every: 1, start: 0.26, path: 'M12 0 0 15-12 0 0-15Z' },
    ],
    mask: [
      edged('M-16-22-52-32-38-12-60 0-38 12-52 32-16 22Z', '#fff3b8'),
      { path: circle(-29, 0, 6), fill: '#ff3d6e' },
    ],
  },
];
