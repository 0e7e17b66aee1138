/** Stacker's page: its words, its sounds and where each game's result is kept. */
import { defineMode } from '@app/game/mode';
import type { Scoring } from '@app/game/scoring';
import type { Screen } from '@app/game/screen';
import type { Sound } from '@app/game/sound';
import { choiceParam } from '@app/shared/address/param';
import { city } from '@app/stage/worlds/city';
import type { StackerCause, StackerTypes } from '@games/stacker/types';
import { CLOCK_CUES } from '../clock-cues';
import { PERSONAL_HANDLING } from './handling/personal-handling';
import { STACKER_CONTROLS, STACKER_KEYS } from './stacker-controls';
import { StackerDebriefing } from './stacker-debriefing';
import { GAME_IDS, recordKeyOf, STACKER_GAMES, type GameId } from './stacker-games';
import { StackerOptions } from './stacker-options';
import { StackerStage } from './stacker-stage';

const SWEEP: Sound = [
  { wave: 'triangle', hertz: 392, notes: [0, 5, 12], gap: 0.06, seconds: 0.35, level: 0.55 },
  { wave: 'noise', hertz: 1000, slide: 24, seconds: 0.4, attack: 0.1, level: 0.3 },
];

const ENDINGS: Readonly<Record<StackerCause, string>> = {
  noRoom: 'The next piece had no room.',
  finished: 'You cleared 40 lines.',
  timeUp: 'You lasted the two minutes.',
};

const SCORINGS: Readonly<Record<GameId, Scoring>> = {
  endless: { kind: 'topTen', board: 'stacker' },
  sprint: { kind: 'personalBest', key: recordKeyOf('sprint') },
  'two-minutes': { kind: 'personalBest', key: recordKeyOf('two-minutes') },
};

export const stacker = defineMode({
  params: { game: choiceParam(GAME_IDS, 'endless') },
  keys: STACKER_KEYS,
  screen: ({ game }): Screen<StackerTypes> => ({
    world: city,
    title: STACKER_GAMES[game].title,
    goal: STACKER_GAMES[game].goal,
    settings: STACKER_GAMES[game].settings,
    personal: PERSONAL_HANDLING,
    createWorker: () =>
      new Worker(new URL('../../../worker/stacker.worker', import.meta.url), { type: 'module' }),
    stage: StackerStage,
    briefing: StackerOptions,
    debriefing: StackerDebriefing,
    controls: STACKER_CONTROLS,
    scoring: SCORINGS[game],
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
      ...CLOCK_CUES,
    },
    explain: ({ cause }) => ENDINGS[cause],
    words: { won: game === 'sprint' ? 'Finished!' : 'Time is up' },
  }),
});
