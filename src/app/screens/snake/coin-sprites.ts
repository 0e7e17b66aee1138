/** The food of Coins: a gold coin, and a bonus coin with a ruby in it. */
import { circle, edged, line, SHINE, type Shape } from '../snake-art/wardrobe/sprite';
import type { FoodDesigns } from './mechanics/mechanic-ui';

const ENGRAVING = '#7a3f0080';
const COIN = { colour: '#ffcb2e', themeColour: 'board-bonus' };

function coin(radius: number): Shape[] {
  return [
    edged(circle(0, 4, radius)),
    { path: circle(0, 4, radius), fill: ENGRAVING },
    edged(circle(0, -3, radius)),
    line(circle(0, -3, radius - 10), ENGRAVING, 4),
  ];
}

export const COIN_SPRITES: FoodDesigns = {
  food: {
    ...COIN,
    shapes: [...coin(38), line('M0-16V10', ENGRAVING, 10), line('M-31-14Q-26-30-11-34', SHINE, 6)],
  },
  bonus: {
    ...COIN,
    shapes: [
      ...coin(44),
      edged('M-15-23H15L27-8 0 24-27-8Z', '#f5274f'),
      { path: 'M-15-23H15L10-8 0 24-10-8H-27Z', fill: '#ffffff55' },
      { path: 'M32-50 37-37 50-32 37-27 32-14 27-27 14-32 27-37Z', fill: '#ffffff' },
    ],
  },
};
