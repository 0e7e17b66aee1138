/** The themes that a player may put in the place of every game's own world. */
import type { BoardTheme } from '@app/data/settings/settings';
import type { Backdrop, Palette, World } from '@app/game/world';
import { orchard } from './orchard';

export interface Theme {
  /** It is in the first load, so that a board is never drawn in other colours first. */
  readonly palette: Palette;
  /** The world whose scenery it borrows. Without one, the page is plain. */
  readonly loadScenery?: () => Promise<World>;
}

export const THEMES: Readonly<Record<BoardTheme, Theme>> = {
  'deep-garden': {
    palette: {
      board: {
        ground: '#12301f',
        'ground-alt': '#163825',
        rim: '#3c7a52',
        ink: '#f1fbef',
        food: '#ff5d52',
        bonus: '#ffd23f',
        poison: '#d38bff',
        wall: '#7d9488',
        brick: '#c9714a',
      },
      players: ['#5fd068', '#58b6ff', '#ffa14a', '#ff8fcb'],
    },
    loadScenery: async () => (await import('./jungle')).jungle,
  },
  meadow: {
    palette: {
      board: {
        ground: '#e3f3c8',
        'ground-alt': '#d8ecb7',
        rim: '#6d9440',
        ink: '#1c2b10',
        food: '#d92d20',
        bonus: '#b97400',
        poison: '#8331c9',
        wall: '#66725e',
        brick: '#b3552e',
      },
      players: ['#1f8a3d', '#2563d9', '#c2570c', '#bf2f86'],
    },
    loadScenery: () => Promise.resolve(orchard),
  },
  neon: {
    palette: {
      board: {
        ground: '#0d0b26',
        'ground-alt': '#131033',
        rim: '#6f4bff',
        ink: '#f3efff',
        food: '#ff3d8b',
        bonus: '#ffe94a',
        poison: '#b388ff',
        wall: '#5a55a3',
        brick: '#e2603c',
      },
      players: ['#19e6d0', '#ff9f43', '#9cf04a', '#6ea8ff'],
    },
    loadScenery: async () => (await import('./synthwave')).synthwave,
  },
  dunes: {
    palette: {
      board: {
        ground: '#f6e7c8',
        'ground-alt': '#efdcb6',
        rim: '#a67c3f',
        ink: '#35250c',
        food: '#c9302c',
        bonus: '#a86a00',
        poison: '#7b3fb8',
        wall: '#857357',
        brick: '#ad5530',
      },
      players: ['#0d7f7a', '#3d55c7', '#7a7a12', '#b03a74'],
    },
    loadScenery: async () => (await import('./desert')).desert,
  },
  contrast: {
    palette: {
      board: {
        ground: '#000000',
        'ground-alt': '#000000',
        rim: '#ffffff',
        ink: '#ffffff',
        food: '#ff5a5a',
        bonus: '#ffff00',
        poison: '#ff7bff',
        wall: '#ffffff',
        brick: '#ffa04d',
      },
      players: ['#00ff66', '#33d6ff', '#ffb000', '#c9a6ff'],
    },
  },
  // Mostly Okabe and Ito's palette, whose colours stay apart in the common kinds of colour blindness.
  // Its orange and yellow look too like a yellow snake, so food is violet and a bonus is white.
  'colour-safe': {
    palette: {
      board: {
        ground: '#14181f',
        'ground-alt': '#1a1f28',
        rim: '#8a94a6',
        ink: '#ffffff',
        food: '#8055ff',
        bonus: '#ffffff',
        poison: '#cc79a7',
        wall: '#9aa3b2',
        brick: '#d55e00',
      },
      // Without red and green the last two both look grey, so one is much the lighter.
      players: ['#56b4e9', '#f0e442', '#009e73', '#ffc9e6'],
    },
  },
};

/** A game's world under a theme, whose backdrop is undefined until it is loaded. */
export function underTheme(own: World, theme: Theme, backdrop: Backdrop | undefined): World {
  if (!own.isFixed) return { palette: theme.palette, backdrop };
  return theme.loadScenery ? own : { palette: own.palette };
}
