/** Stacker's page: its words, its sounds and its top ten. */
import { defineMode } from '@app/game/mode';
import type { Screen } from '@app/game/screen';
import type { Sound } from '@app/game/sound';
import { city } from '@app/stage/worlds/city';
import type { StackerTypes } from '@games/stacker/types';
import { STACKER_CONTROLS, STACKER_KEYS } from './stacker-controls';
import { StackerStage } from './stacker-stage';

const SWEEP: Sound = [
  { wave: 'triangle', hertz: 392, notes: [0, 5, 12], gap: 0.06, seconds: 0.35, level: 0.55 },
  { wave: 'noise', hertz: 1000, slide: 24, seconds: 0.4, attack: 0.1, level: 0.3 },
];

export const stacker = defineMode({
  params: {},
  keys: STACKER_KEYS,
  screen: (): Screen<StackerTypes> => ({
    world: city,
    title: 'Stacker',
    goal: 'Fit the falling pieces into full rows to clear them. Every ten lines they fall faster.',
    settings: {},
    createWorker: () =>
      new Worker(new URL('../../../worker/stacker.worker', import.meta.url), { type: 'module' }),
    stage: StackerStage,
    controls: STACKER_CONTROLS,
    scoring: { kind: 'topTen', board: 'stacker' },
    mood: 'busy',
    cues: {
      pieceMoved: 'tap',
      pieceTurned: 'bounce',
      pieceHeld: 'jump',
      pieceLocked: 'bump',
      linesCleared: { cue: 'eat', sound: SWEEP },
      tSpin: 'bonus',
      levelReached: 'level',
      toppedOut: 'crash',
    },
    explain: () => 'The next piece had no room.',
  }),
});
