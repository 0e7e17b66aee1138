/** Every picture in `src/public/pictures`, drawn from the worlds themselves. */
import type { World } from '@app/game/world';
import { candyland } from '@app/stage/worlds/candyland';
import { city } from '@app/stage/worlds/city';
import { desert } from '@app/stage/worlds/desert';
import { factory } from '@app/stage/worlds/factory';
import { glacier } from '@app/stage/worlds/glacier';
import { jungle } from '@app/stage/worlds/jungle';
import { lagoon } from '@app/stage/worlds/lagoon';
import { orchard } from '@app/stage/worlds/orchard';
import { pixels } from '@app/stage/worlds/pixels';
import { reef } from '@app/stage/worlds/reef';
import { at, disc, line, sparkle, type Spot } from '@app/stage/worlds/shapes';
import { space } from '@app/stage/worlds/space';
import { synthwave } from '@app/stage/worlds/synthwave';
import { THEMES, type Theme } from '@app/stage/worlds/themes';
import {
  APPLE,
  block,
  body,
  box,
  COIN,
  hero,
  portal,
  robot,
  snake,
  STAR,
  type Pose,
} from './figures';
import { sceneOf } from './scene';

type Figures = (palette: World['palette']) => string;

const WINDING: Pose = {
  path: 'M24 40H56q20 0 20 20v12q0 20 20 20h24q20 0 20-20q0-20 20-20h36',
  head: [200, 52, 0],
};
const FROM_LEFT: Pose = { path: 'M112 98H52q-22 0-22-22V62q0-22 22-22h46', head: [100, 40, 0] };
const FROM_RIGHT: Pose = { path: 'M204 28h64q22 0 22 22v12q0 22-22 22h-44', head: [222, 84, 180] };

function cells(side: number, rows: readonly string[], mark: string): Spot[] {
  return rows.flatMap((row, y) =>
    Array.from(row).flatMap((cell, x): Spot[] => (cell === mark ? [[x * side, y * side]] : [])),
  );
}

/** Draws each letter of some rows as its shape. */
function tiled(
  side: number,
  rows: readonly string[],
  shapes: Readonly<Record<string, string>>,
): string {
  return Object.entries(shapes)
    .map(([mark, shape]) => at(shape, ...cells(side, rows, mark)))
    .join('');
}

function gridLines(colour: string, side: number): string {
  const lines = Array.from(
    { length: 320 / side },
    (_, index) => `M${index * side} 3V124M0 ${(index + 1) * side}H320`,
  );
  return line(colour, 1, lines.join(''), 0.12);
}

const duel: Figures = ({ players }) =>
  snake(players[0], FROM_LEFT) + snake(players[1], FROM_RIGHT) + at(APPLE, [162, 62, 1.1]);

const retro: Figures = () =>
  at(
    tiled(20, ['', '.####...#####..', '....#...#......', '....#...#....r.', '....#####......'], {
      '#': box('#fff', 0, 0, 19, 19, 0),
      r: box('#f00', 0, 0, 19, 19, 0),
    }),
    [10, 4],
  );

const siege: Figures = ({ board, players }) =>
  tiled(32, ['#......##.', '........#.', '#.......##', '##...#...#'], {
    '#': block(board.brick, 32, 32),
  }) +
  snake(players[0], { path: 'M140 102H92q-20 0-20-20V64q0-20 20-20h56', head: [152, 44, 0] }) +
  at(APPLE, [222, 72, 1.1]);

const custom: Figures = ({ board, players }) =>
  tiled(32, ['......###.', '', '', '.....##...'], { '#': block(board.wall, 32, 32) }) +
  snake(players[0], { path: 'M24 100h40q20 0 20-20q0-22 22-22h54', head: [164, 58, 0] }) +
  at(portal('#38b6ff'), [238, 64], [40, 36]) +
  at(APPLE, [284, 94]);

const PENCIL =
  '<g transform="rotate(-50)"><path d="M0 0 20-10V10Z" fill="#f6d9a8"/><path d="M0 0 7-3.5V3.5Z" fill="#33261a"/>' +
  '<path d="M20-10H72V10H20Z" fill="#ffc42e"/><path d="M20 3H72V10H20Z" fill="#e59a12"/>' +
  '<path d="M72-10h8q6 0 6 6v8q0 6-6 6h-8Z" fill="#ff7a9c"/></g>';

const editor: Figures = ({ board, players }) =>
  gridLines(board.ink, 32) +
  tiled(32, ['....##', '....#', '....#', '....###'], { '#': block(board.wall, 32, 32) }) +
  snake(players[0], { path: 'M20 112h8q20 0 20-20V68q0-20 20-20h12', head: [84, 48, 0] }) +
  at(APPLE, [208, 52]) +
  at(PENCIL, [234, 112, 1.2]);

const ROAD = 'M-10 96H70q30 0 44-26t46-26t48 26t46 22t76-40';

const adventure: Figures = ({ players }) =>
  line('#d99648', 42, ROAD) +
  line('#fff8e2', 34, ROAD) +
  snake(players[1], { path: 'M16 96H70q22 0 34-14', head: [108, 78, -50] }) +
  at(disc('#fff', 0, 0, 24) + disc(players[0], 0, 0, 20) + at(STAR, [0, 0]), [164, 44], [254, 90]) +
  at(STAR, [232, 30, 0.7], [284, 26, 0.9]);

const STOPWATCH =
  box('#33261a', -7, -42, 14, 12, 3) +
  disc('#33261a', 0, 0, 33) +
  disc('#fff', 0, 0, 27) +
  '<path d="M0 0V-23A23 23 0 0 1 20 11.5Z" fill="#ffc42e"/>' +
  line('#f2453d', 4, 'M0 0 20 11.5') +
  disc('#33261a', 0, 0, 4);

const sprint: Figures = ({ board, players }) =>
  line(board.ink, 4, 'M14 48h30M24 100h44M8 84h22', 0.3) +
  snake(players[0], { path: 'M46 76q16 0 26-10t26-10t26 10h22', head: [150, 66, 0] }) +
  at(APPLE, [204, 66]) +
  at(STOPWATCH, [268, 68]);

const breaker: Figures = ({ board }) =>
  ['#f2453d', '#ffe53d', '#35d6e8']
    .map((colour, row) =>
      at(
        tiled(36, [['########', '####.###', '##....##'][row] ?? ''], {
          '#': block(colour, 36, 18),
        }),
        [16, 10 + row * 18],
      ),
    )
    .join('') +
  line(board.ink, 8, 'M140 98l30-34', 0.25) +
  disc(board.ink, 170, 64, 7) +
  at(sparkle(board.bonus), [180, 40, 1.8], [150, 54], [200, 58]) +
  at(block(board.food, 84, 16), [96, 100]);

/** A well with a letter for each block. */
function stack({ board, players }: World['palette'], rows: readonly string[]): string {
  const blocks = {
    I: block(players[1], 20, 20),
    J: block(board.poison, 20, 20),
    L: block(players[2], 20, 20),
    O: block(board.bonus, 20, 20),
    S: block(players[0], 20, 20),
    T: block(players[3], 20, 20),
    Z: block(board.food, 20, 20),
  };
  return gridLines(board.ink, 20) + at(tiled(20, rows, blocks), [0, 4]);
}

const stacker: Figures = (palette) =>
  stack(palette, [
    '......TTT.......',
    '.......T........',
    'I..............L',
    'IOO..........LLL',
    'IOOSS....ZZ.JOOS',
    'IJSSLLL.TTZZJOOS',
  ]);

const stackerSprint: Figures = (palette) =>
  stack(palette, [
    '..............I.',
    '..............I.',
    '..............I.',
    '..............I.',
    'JOO.SS.T.ZZ..L.J',
    'JOOSSLTTTJZZLL.J',
  ]) +
  line(palette.board.ink, 5, 'M112 82V14') +
  at(
    tiled(14, ['#.#.#', '.#.#.', '#.#.#'], {
      '#': box(palette.board.ink, 0, 0, 14, 14, 0),
      '.': box('#0b1230', 0, 0, 14, 14, 0),
    }),
    [114, 14],
  );

const stackerTwoMinutes: Figures = (palette) =>
  stack(palette, [
    '................',
    '..TTT...........',
    '...T............',
    'LL...........SS.',
    'LJ...ZZ.....SSOO',
    'LJJ.IIZZ..TTTJOO',
  ]) +
  line(palette.board.ink, 7, 'M182 10h16m-8 0v10') +
  disc(palette.board.ink, 190, 52, 34) +
  disc(palette.board.ground, 190, 52, 28) +
  line(palette.board.bonus, 6, 'M190 34v18l15 9');

const escape: Figures = ({ board, players }) =>
  gridLines(board.ink, 40) +
  at(robot(board.food), [44, 44, 1.3], [88, 94, 1.2], [240, 40, 1.2], [280, 90, 1.3]) +
  at(hero(players[0]), [162, 68, 2]);

const classic: Figures = ({ players }) => snake(players[0], WINDING) + at(APPLE, [272, 54, 1.35]);

const party: Figures = ({ players }) =>
  snake(players[0], { path: 'M14 50q0-24 24-24h52', head: [96, 26, 10] }) +
  snake(players[1], { path: 'M306 74q0 24-24 24h-52', head: [224, 98, 190] }) +
  snake(players[2], { path: 'M306 44q-4-18-26-18h-50', head: [224, 26, 170] }) +
  snake(players[3], { path: 'M14 80q4 18 26 18h50', head: [96, 98, -10] }) +
  at(STAR, [160, 62, 1.6]);

const GAMES: Readonly<Record<string, readonly [World, Figures]>> = {
  classic: [orchard, classic],
  sprint: [space, sprint],
  retro: [pixels, retro],
  coins: [
    reef,
    ({ players }) =>
      snake(players[0], { path: 'M22 96h50q20 0 20-20V62q0-20 20-20h50', head: [166, 42, 0] }) +
      at(COIN, [234, 42, 1.1], [284, 66, 1.1], [222, 94, 1.1]),
  ],
  siege: [desert, siege],
  glide: [
    glacier,
    ({ players }) =>
      snake(players[0], {
        path: 'M20 84C50 10 84 24 104 66S160 112 196 66',
        head: [200, 60, -35],
      }) + at(APPLE, [268, 40, 1.25]),
  ],
  'two-player': [space, duel],
  party: [space, party],
  custom: [candyland, custom],
  editor: [orchard, editor],
  adventure: [desert, adventure],
  computer: [
    jungle,
    ({ players }) =>
      snake(players[0], FROM_LEFT) +
      at(APPLE, [168, 84, 1.1]) +
      body(players[1], 'M214 102h54q22 0 22-22V72q0-22-22-22h-24') +
      at(robot(players[1]), [232, 50, 1.6]),
  ],
  daily: [
    lagoon,
    ({ players }) =>
      snake(players[0], {
        path: 'M28 30v44q0 20 20 20h24q20 0 20-20V62q0-20 20-20h16q20 0 20 20t20 20h24',
        head: [196, 82, 0],
      }) + at(STAR, [270, 62, 1.6]),
  ],
  breaker: [synthwave, breaker],
  stacker: [city, stacker],
  'stacker-sprint': [city, stackerSprint],
  'stacker-two-minutes': [city, stackerTwoMinutes],
  escape: [factory, escape],
};

async function themePicture({ palette, loadScenery }: Theme): Promise<string> {
  const backdrop = (await loadScenery?.())?.backdrop;
  return sceneOf({ palette, backdrop }, classic(palette));
}

/** The text of each file, by its name. */
export async function drawPictures(): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  for (const [name, [world, figures]] of Object.entries(GAMES))
    pictures.set(`${name}.svg`, sceneOf(world, figures(world.palette)));
  for (const [name, theme] of Object.entries(THEMES))
    pictures.set(`theme-${name}.svg`, await themePicture(theme));
  return pictures;
}
