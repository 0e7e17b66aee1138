/** How each symbol of a map looks in the editor: as in the game, with a label where it needs one. */
import { FULL_TURN, paintSprite, posed, type Pen } from '@app/screens/snake-art/painters/pen';
import { spriteOf, type Theme } from '@app/screens/snake-art/wardrobe/outfit';
import {
  circle,
  line,
  OWN_COLOUR,
  type SpriteDesign,
} from '@app/screens/snake-art/wardrobe/sprite';
import { THING_SPRITES } from '@app/screens/snake/level/paint-thumbnail';
import { gatesUi } from '@app/screens/snake/mechanics/gates';
import { patrolsUi } from '@app/screens/snake/mechanics/patrols';
import { tunnelsUi } from '@app/screens/snake/mechanics/tunnels';
import { DIRECTIONS } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { ARROWS, CHESTS, KEYS, PATROLS, SYMBOLS, TUNNELS } from '@games/snake/level/model/symbols';
import { wayOf } from '../editing/brushes';

const SQUARE = 'M-50-50H50V50H-50Z';
/** As in the style sheet of the game's tunnels. */
const PAIR_COLOURS =
  '#ff9f2e #35c4f0 #ff7ac8 #9be048 #ffe14d #b48cff #ff6257 #3fe0b5 #e8e8f0'.split(' ');
const BADGE_INK = '#14122e';

// The game draws these four with style sheets, which a canvas cannot use.
const WALL: SpriteDesign = {
  themeColour: 'board-wall',
  shapes: [
    { path: SQUARE, fill: OWN_COLOUR },
    { path: 'M-50-50H50L34-34H-34Z', fill: '#ffffff5c' },
    { path: 'M50-50V50L34 34V-34Z', fill: '#ffffff2e' },
    { path: 'M-50 50H50L34 34H-34Z', fill: '#00000052' },
    { path: 'M-50-50V50L-34 34V-34Z', fill: '#00000029' },
    line(SQUARE, '#00000066', 3),
  ],
};
const BRICK: SpriteDesign = {
  themeColour: 'board-brick',
  shapes: [
    { path: SQUARE, fill: OWN_COLOUR },
    line('M-50-43H50M-50 7H50', '#ffffff57', 8),
    line(`${SQUARE}M-50 0H50M16-50V0M-20 0V50`, '#1e0a008c', 6),
  ],
};
const ICE: SpriteDesign = {
  shapes: [
    { path: SQUARE, fill: '#8fdcffc0' },
    line('M-28 8 4-24M0 20 20 0', '#ffffff', 8),
    line(SQUARE, '#1f7fc470', 4),
  ],
};
const ARROW: SpriteDesign = {
  themeColour: 'board-ink',
  shapes: [{ path: 'M0-42 40 4H14V40H-14V4H-40Z', fill: OWN_COLOUR }],
};

function mouth(colour: string): SpriteDesign {
  const mound = line('M-34-34H34V34H-34Z', colour, 32);
  return { shapes: [mound, ...(tunnelsUi.sprites?.['mouth']?.shapes ?? [])] };
}

/** The first entry with a symbol counts. */
const DESIGNS: readonly (readonly [symbols: string, design: SpriteDesign | undefined])[] = [
  [SYMBOLS.wall, WALL],
  [SYMBOLS.brick, BRICK],
  [SYMBOLS.ice, ICE],
  [ARROWS, ARROW],
  [PATROLS, patrolsUi.sprites?.['beetle']],
  [SYMBOLS.openGate, gatesUi.sprites?.['sockets']],
  ...TUNNELS.split('').map((letter, pair) => [letter, mouth(itemAt(PAIR_COLOURS, pair))] as const),
  ...THING_SPRITES,
];

/** The colours, the player's own food and the font. */
export interface Look {
  readonly theme: Theme;
  readonly food: SpriteDesign;
  readonly font: string;
}

/** In a sprite's units. */
function paintText(pen: Pen, text: string, colour: string, font: string): void {
  Object.assign(pen, { fillStyle: colour, textAlign: 'center', font: `700 56px ${font}` });
  pen.fillText(text, 0, 20);
}

/** A number in the corner of the cell whose corner is the origin. A cell is one unit. */
export function paintBadge(pen: Pen, number: number, { font }: Look): void {
  posed(pen, { x: 0.76, y: 0.24, angle: 0 }, 0.62, () => {
    const disc = { path: circle(0, 0, 34), fill: '#ffffff', stroke: BADGE_INK, width: 6 };
    paintSprite(pen, { colour: BADGE_INK, shapes: [disc] });
    paintText(pen, String(number), BADGE_INK, font);
  });
}

/** Paints the cell whose corner is the origin. A cell is one unit. A start is left to `paintStart`. */
export function paintSymbol(pen: Pen, symbol: string, look: Look): void {
  const design =
    symbol === SYMBOLS.food
      ? look.food
      : DESIGNS.find(([symbols]) => symbols.includes(symbol))?.[1];
  if (!design) return;
  const angle = (DIRECTIONS.indexOf(wayOf(symbol) ?? 'up') * FULL_TURN) / 4;
  posed(pen, { x: 0.5, y: 0.5, angle }, 1, () => {
    paintSprite(pen, spriteOf(design, look.theme));
    if (TUNNELS.includes(symbol)) paintText(pen, symbol, '#ffffff', look.font);
  });
  const lock = Math.max(KEYS.indexOf(symbol), CHESTS.indexOf(symbol));
  if (lock >= 0) paintBadge(pen, lock + 1, look);
}
