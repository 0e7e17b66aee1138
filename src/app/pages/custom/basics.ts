/** The settings of a mix that are no mechanic: their named choices, and their words. */
import { CLASSIC_SPEEDS } from '@app/screens/snake/speeds';
import { HEIGHT, OPPONENTS, PLAYERS, TICK, WIDTH } from '@games/snake/core/settings';
import { CLASSIC_TICKS } from '@games/snake/presets';
import type { Edit } from './mix-edits';

export interface Choice {
  readonly label: string;
  readonly edit: Edit;
}

export interface Basic {
  readonly name: string;
  readonly choices: readonly Choice[];
}

function size(label: string, width: number, height: number): Choice {
  return { label, edit: { width: String(width), height: String(height) } };
}

function speed(name: keyof typeof CLASSIC_TICKS): Choice {
  return { label: CLASSIC_SPEEDS[name], edit: { tick: String(CLASSIC_TICKS[name]) } };
}

function rivals(label: string, players: number, opponents: number): Choice {
  return { label, edit: { players: String(players), opponents: String(opponents) } };
}

export const BASICS: readonly Basic[] = [
  {
    name: 'Size',
    choices: [
      size('Tiny', 12, 9),
      size('Small', 18, 12),
      size('Normal', WIDTH.fallback, HEIGHT.fallback),
      size('Large', 32, 20),
      size('Huge', 44, 28),
    ],
  },
  { name: 'Speed', choices: [speed('slow'), speed('normal'), speed('fast'), speed('insane')] },
  {
    name: 'Rivals',
    choices: [
      rivals('None', 1, 0),
      rivals('1 bot', 1, 1),
      rivals('2 bots', 1, 2),
      rivals('3 bots', 1, 3),
      rivals('Friend', 2, 0),
      rivals('2 friends', 3, 0),
      rivals('3 friends', 4, 0),
    ],
  },
];

/** Offered while there are bots. */
export const BOT_STRENGTH: Basic = {
  name: 'Bots',
  choices: ['Easy', 'Medium', 'Hard'].map((label) => ({
    label,
    edit: { strength: label.toLowerCase() },
  })),
};

export const BASIC_NUMBERS = [
  { setting: WIDTH, label: 'Width' },
  { setting: HEIGHT, label: 'Height' },
  { setting: TICK, label: 'Step (ms)' },
  { setting: PLAYERS, label: 'Players' },
  { setting: OPPONENTS, label: 'Bots' },
] as const;
