/** Stacker's page: its words, its sounds and where each game's result is kept. */
import { defineMode } from '@app/game/mode';
import type { Screen } from '@app/game/screen';
import type { Sound } from '@app/game/sound';
import { choiceParam } from '@app/shared/address/param';
import { city } from '@app/stage/worlds/city';
import type { StackerCause, StackerTypes } from '@games/stacker/types';
import { CLOCK_CUES } from '../clock-cues';
import { withRetry } from '../sprint/as-sprint';
import { PERSONAL_HANDLING } from './handling/personal-handling';
import { STACKER_CONTROLS, STACKER_KEYS } from './stacker-controls';
import { StackerDebriefing } from './stacker-debriefing';
import { GAME_IDS, recordKeyOf, STACKER_GAMES, type GameId } from './stacker-games';
import { StackerOptions } from './stacker-options';
import { SPRINT_PARTS } from './stacker-sprint';
import { StackerStage } from './stacker-stage';

const SWEEP: Sound = [
  { wave: 'triangle', hertz: 392, notes: [0, 5, 12], gap: 0.06, seconds: 0.35, level: 0.55 },
  { wave: 'noise', hertz: 1000, slide: 24, seconds: 0.4, attack: 0.1, level: 0.3 },
];

const ENDINGS: Readonly<Record<StackerCause, string>> = {
  noRoom: $localize`The next piece had no room.`,
  finished: $localize`You cleared 40 lines.`,
  timeUp: $localize`You lasted the two minutes.`,
};

/** What sets each game's screen apart. */
const PARTS: Readonly<
  Record<GameId, Pick<Screen<StackerTypes>, 'scoring' | 'briefing' | 'words'>>
> = {
  endless: { scoring: { kind: 'topTen', board: 'stacker' }, briefing: StackerOptions },
  sprint: { ...SPRINT_PARTS, words: { won: $localize`Finished!` } },
  'two-minutes': {
    scoring: { kind: 'personalBest', key: recordKeyOf('two-minutes') },
    briefing: StackerOptions,
    words: { won: $localize`Time is up` },
  },
};

function screenOf(game: GameId): Screen<StackerTypes> {
  const { title, goal, settings } = STACKER_GAMES[game];
  return {
    ...PARTS[game],
    world: city,
    title,
    goal,
    settings,
    personal: PERSONAL_HANDLING,
    createWorker: () =>
      new Worker(new URL('../../../worker/stacker.worker', import.meta.url), { type: 'module' }),
    stage: StackerStage,
    debriefing: StackerDebriefing,
    controls: STACKER_CONTROLS,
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
  };
}

export const stacker = defineMode({
  params: { game: choiceParam(GAME_IDS, 'endless') },
  keys: STACKER_KEYS,
  screen: ({ game }) =>
    game === 'endless' ? screenOf(game) : withRetry(screenOf(game), ['select']),
});
