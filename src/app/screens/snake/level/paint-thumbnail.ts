/** Paints a small picture of a level, in which a cell is one unit. */
import type { Palette } from '@app/game/world';
import { DIRECTIONS, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { startsOf, twinStartsOf } from '@games/snake/level/model/contents';
import { sizeOfLevel, type Level } from '@games/snake/level/model/level';
import {
  ARROWS,
  cellsOf,
  CHESTS,
  KEYS,
  PATROLS,
  SYMBOLS,
  TUNNELS,
} from '@games/snake/level/model/symbols';
import { FULL_TURN, paintSprite, posed, type Pen } from '../../snake-art/painters/pen';
import { APPLE } from '../../snake-art/wardrobe/apple';
import { circle, edged, line, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import { COIN_SPRITES } from '../coin-sprites';
import { cratesUi } from '../mechanics/crates';
import { gatesUi } from '../mechanics/gates';
import { locksUi } from '../mechanics/locks';
import { minesUi } from '../mechanics/mines';
import { patrolsUi } from '../mechanics/patrols';
import { poisonUi } from '../mechanics/poison';
import { OPEN_EXIT_SPRITE } from './exit-sprites';
import { WORLD_LOOKS } from './level-worlds';

const ICE_COLOUR = '#bdeeff';
const ARROW: SpriteDesign = { shapes: [edged('M0-42 38 2H15V40H-15V2H-38Z', '#ffffff')] };
const MOUTH: SpriteDesign = {
  shapes: [edged(circle(0, 0, 46), '#ff9f2e'), edged(circle(0, 0, 28), '#1c1433')],
};
/** It faces up. */
const HEAD: SpriteDesign = {
  shapes: [
    edged(circle(0, 0, 50)),
    line('M-20-14v0M20-14v0', '#ffffff', 34),
    line('M-20-20v0M20-20v0', '#15101f', 15),
  ],
};

/** The things of a map that have no direction. */
export const THING_SPRITES: readonly (readonly [
  symbols: string,
  design: SpriteDesign | undefined,
])[] = [
  [SYMBOLS.food, APPLE],
  [SYMBOLS.coin, COIN_SPRITES.food],
  [SYMBOLS.poison, poisonUi.foods?.poison],
  [SYMBOLS.exit, OPEN_EXIT_SPRITE],
  [SYMBOLS.openGate + SYMBOLS.shutGate, gatesUi.sprites?.['bars']],
  [SYMBOLS.crate, cratesUi.sprites?.['crate']],
  [SYMBOLS.target, cratesUi.sprites?.['target']],
  [SYMBOLS.mine, minesUi.sprites?.['mine']],
  [KEYS, locksUi.foods?.key],
  [CHESTS, locksUi.sprites?.['chest']],
  [TUNNELS, MOUTH],
];

/** These face up, and have a symbol for each direction. */
const TURNING_SPRITES = [
  [ARROWS, ARROW],
  [PATROLS, patrolsUi.sprites?.['beetle']],
] as const;

function stamp(
  pen: Pen,
  design: SpriteDesign,
  colour: string,
  { x, y }: Point,
  quarters = 0,
): void {
  const pose = { x: x + 0.5, y: y + 0.5, angle: (quarters * FULL_TURN) / 4 };
  posed(pen, pose, 1, () =>
    paintSprite(pen, { shapes: design.shapes, colour: design.colour ?? colour }),
  );
}

function paintBlocks(pen: Pen, level: Level, { board }: Palette): void {
  const { width, height } = sizeOfLevel(level);
  pen.fillStyle = board.ground;
  pen.fillRect(0, 0, width, height);
  const colours = {
    [SYMBOLS.wall]: board.wall,
    [SYMBOLS.brick]: board.brick,
    [SYMBOLS.ice]: ICE_COLOUR,
  };
  for (const [symbol, colour] of Object.entries(colours)) {
    // One path leaves no seams between the cells.
    pen.beginPath();
    for (const { x, y } of cellsOf(level.rows, symbol)) pen.rect(x, y, 1, 1);
    pen.fillStyle = colour;
    pen.fill();
  }
}

export function paintThumbnail(pen: Pen, level: Level): void {
  const { palette } = WORLD_LOOKS[level.world];
  paintBlocks(pen, level, palette);
  for (const [symbols, design] of THING_SPRITES)
    for (const cell of cellsOf(level.rows, symbols))
      if (design) stamp(pen, design, palette.board.food, cell);
  for (const [symbols, design] of TURNING_SPRITES)
    DIRECTIONS.forEach((_, quarters) => {
      for (const cell of cellsOf(level.rows, symbols.charAt(quarters)))
        if (design) stamp(pen, design, palette.board.food, cell, quarters);
    });
  for (const starts of [startsOf(level), twinStartsOf(level)])
    starts.forEach(({ head, heading }, player) =>
      stamp(pen, HEAD, itemAt(palette.players, player), head, DIRECTIONS.indexOf(heading)),
    );
}
