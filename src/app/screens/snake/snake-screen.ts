/** What all of Snake's grid modes have in common on the page. Each mode adds its own to this. */
import type { Controls } from '@app/game/control';
import { isWide } from '@app/game/turning';
import { YOU } from '@app/game/verdict';
import type { Outcome } from '@engine/game';
import type { Direction } from '@engine/geometry';
import { range } from '@engine/lists';
import { whyNoAutopilot } from '@games/snake/autopilot/limits';
import { snakeCount, type BaseSettings } from '@games/snake/core/settings';
import type { SnakeInput } from '@games/snake/core/state';
import { steering, type Steering } from '../steering';
import { playerName } from '../steering-words';
import type { SnakeScreen } from './mechanics/in-play';
import { SnakeStage } from './snake-stage';
import { endingSentences, refusalSentence } from './snake-words';

const CUES: SnakeScreen['cues'] = {
  foodEaten: 'eat',
  wallCollision: 'crash',
  selfCollision: 'crash',
  snakeCollision: 'crash',
  struck: 'crash',
};

/** Has no mechanic and no computer player, which keeps Classic's first load small. */
function plainWorker(): Worker {
  return new Worker(new URL('../../../worker/snake.worker', import.meta.url), { type: 'module' });
}

export function fullWorker(): Worker {
  return new Worker(new URL('../../../worker/snake-full.worker', import.meta.url), {
    type: 'module',
  });
}

function explainAutopilot({ result }: Outcome): string {
  return result === 'won'
    ? $localize`It filled the whole board.`
    : $localize`With two odd sides and a solid tail, only luck fills the last cell.`;
}

function playerNames({ players, opponents }: BaseSettings): string[] {
  const people = players === 1 ? [YOU] : range(players).map(playerName);
  return [
    ...people,
    ...range(opponents).map((index) =>
      opponents === 1 ? $localize`Bot` : $localize`Bot ${index + 1}:number:`,
    ),
  ];
}

export function snakeTurn(player: number, direction: Direction): SnakeInput {
  return { type: 'turn', player, direction };
}

export function snakeSteering({ players }: BaseSettings): Steering<SnakeInput> {
  return steering(players, snakeTurn);
}

/** `own.mechanics` must list every mechanic that the settings turn on. */
export function snakeScreen(
  settings: BaseSettings,
  own: Pick<SnakeScreen, 'title' | 'goal' | 'scoring'> & Partial<SnakeScreen>,
): SnakeScreen {
  const { mechanics = [] } = own;
  const refusal = whyNoAutopilot(
    settings,
    mechanics.map(({ rules }) => rules),
  );
  const isLone = snakeCount(settings) === 1;
  const players = playerNames(settings);
  return {
    settings,
    mechanics,
    createWorker: mechanics.length > 0 || settings.opponents > 0 ? fullWorker : plainWorker,
    stage: SnakeStage,
    isTurnable: isWide(settings),
    controls: mechanics.reduce<Controls<SnakeInput>>(
      (all, { controls: { list = [], hints = [] } = {} }) => ({
        ...all,
        list: [...all.list, ...list],
        hints: [...all.hints, ...hints],
      }),
      snakeSteering(settings),
    ),
    players: isLone ? undefined : players,
    people: settings.players,
    cues: mechanics.reduce((all, { cues }) => ({ ...all, ...cues }), CUES),
    explain: (outcome) => endingSentences(outcome, players, mechanics),
    autopilot: {
      refusal: refusal && refusalSentence(refusal, mechanics),
      createWorker: fullWorker,
      explain: explainAutopilot,
    },
    ghost: isLone ? async () => (await import('./drawing/snake-ghost')).snakeGhost : undefined,
    ...own,
  };
}
