/** The food that a player starts with. */
import { edged, line, SHADE, SHINE, type SpriteDesign } from './sprite';

export const LEAF = '#5fc943';
export const STALK = '#9a6435';

export const APPLE: SpriteDesign = {
  shapes: [
    line('M0-20Q0-35-8-43', STALK, 7),
    edged('M0-23C18-37 43-26 43 3 43 29 25 50 0 44-25 50-43 29-43 3-43-26-18-37 0-23Z'),
    { path: 'M40-6C46 26 24 48 0 42-16 46-30 38-36 26-4 44 34 28 40-6Z', fill: SHADE },
    edged('M2-30Q8-51 33-46 26-25 2-30Z', LEAF),
    line('M-29 0Q-28-13-18-16', SHINE, 8),
  ],
};
