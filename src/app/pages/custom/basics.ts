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
  readonly id: string;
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
    id: 'size',
    name: $localize`Size`,
    choices: [
      size($localize`:size|:Tiny`, 12, 9),
      size($localize`:size|:Small`, 18, 12),
      size($localize`:size|:Normal`, WIDTH.fallback, HEIGHT.fallback),
      size($localize`:size|:Large`, 32, 20),
      size($localize`:size|:Huge`, 44, 28),
    ],
  },
  {
    id: 'speed',
    name: $localize`Speed`,
    choices: [speed('slow'), speed('normal'), speed('fast'), speed('insane')],
  },
  {
    id: 'rivals',
    name: $localize`Rivals`,
    choices: [
      rivals($localize`:rivals|:None`, 1, 0),
      rivals($localize`1 bot`, 1, 1),
      rivals($localize`2 bots`, 1, 2),
      rivals($localize`3 bots`, 1, 3),
      rivals($localize`Friend`, 2, 0),
      rivals($localize`2 friends`, 3, 0),
      rivals($localize`3 friends`, 4, 0),
    ],
  },
];

/** Offered while there are bots. */
export const BOT_STRENGTH: Basic = {
  id: 'strength',
  name: $localize`Bots`,
  choices: [
    { label: $localize`Easy`, edit: { strength: 'easy' } },
    { label: $localize`Medium`, edit: { strength: 'medium' } },
    { label: $localize`Hard`, edit: { strength: 'hard' } },
  ],
};

export const BASIC_NUMBERS = [
  { setting: WIDTH, label: $localize`Width` },
  { setting: HEIGHT, label: $localize`Height` },
  { setting: TICK, label: $localize`Step (ms)` },
  { setting: PLAYERS, label: $localize`Players` },
  { setting: OPPONENTS, label: $localize`Bots` },
] as const;
