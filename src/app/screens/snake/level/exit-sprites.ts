/** The exit: a burrow with a chequered flag. While it is shut, two planks lie across it. */
import { circle, edged, line, type SpriteDesign } from '../../snake-art/wardrobe/sprite';

const PLANKS = 'M-34-24 34 24M-34 24 34-24';

export const OPEN_EXIT_SPRITE: SpriteDesign = {
  colour: '#ffd23f',
  themeColour: 'board-bonus',
  shapes: [
    edged(circle(0, 0, 47)),
    { path: circle(0, 0, 37), fill: '#15101f' },
    { path: 'M-14-24H26V4H-14Z', fill: '#ffffff' },
    { path: 'M-14-24h13v14h-13ZM12-24h14v14H12ZM-1-10h13V4H-1Z', fill: '#e0342c' },
    line('M-16-25V26', '#ffffff', 6),
  ],
};

export const SHUT_EXIT_SPRITE: SpriteDesign = {
  colour: '#a9a39a',
  themeColour: 'board-wall',
  shapes: [
    edged(circle(0, 0, 44)),
    { path: circle(0, 0, 34), fill: '#15101f' },
    line(PLANKS, '#4a2a0e', 19),
    line(PLANKS, '#eab064', 12),
  ],
};
