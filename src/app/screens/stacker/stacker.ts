/** Stacker's page: its words, its sounds and its top ten. */
import { city } from '@app/stage/worlds/city';
import { defineMode } from '@app/game/mode';
import type { Screen } from '@app/game/screen';
import type { StackerTypes } from '@games/stacker/types';
import { STACKER_CONTROLS, STACKER_KEYS } from './stacker-controls';
import { StackerStage } from './stacker-stage';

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
    cues: {
      pieceMoved: 'tap',
      pieceTurned: 'bounce',
      pieceHeld: 'jump',
      pieceLocked: 'bump',
      linesCleared: 'eat',
      tSpin: 'bonus',
      levelReached: 'level',
      toppedOut: 'crash',
    },
    explain: () => 'The next piece had no room.',
  }),
});
