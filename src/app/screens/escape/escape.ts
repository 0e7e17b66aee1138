/** Escape's page: its words, its sounds and its top ten. */
import { defineMode } from '@app/game/mode';
import type { Screen } from '@app/game/screen';
import { factory } from '@app/stage/worlds/factory';
import type { EscapeCause, EscapeTypes } from '@games/escape/types';
import { ESCAPE_CONTROLS, ESCAPE_KEYS } from './escape-controls';
import { EscapeStage } from './escape-stage';

const CAUSES: Readonly<Record<EscapeCause, string>> = {
  caught: $localize`A robot caught you.`,
  garbage: $localize`You stepped on garbage.`,
};

export const escape = defineMode({
  params: {},
  keys: ESCAPE_KEYS,
  screen: (): Screen<EscapeTypes> => ({
    world: factory,
    title: $localize`:game|:Escape`,
    goal: $localize`Each time you move, every robot steps toward you. Lure them into each other and into the garbage, and keep off it yourself.`,
    settings: {},
    createWorker: () =>
      new Worker(new URL('../../../worker/escape.worker', import.meta.url), { type: 'module' }),
    stage: EscapeStage,
    controls: ESCAPE_CONTROLS,
    scoring: { kind: 'topTen', board: 'escape' },
    mood: 'sneaky',
    cues: {
      heroStepped: 'tap',
      heroWaited: 'tap',
      heroJumped: 'jump',
      stepRefused: 'bump',
      robotsCrashed: 'smash',
      heroLost: 'crash',
      levelWon: 'level',
    },
    explain: ({ cause }) => CAUSES[cause],
  }),
});
