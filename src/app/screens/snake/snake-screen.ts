/** What all of Snake's grid modes have in common on the page. Each mode adds its own to this. */
import type { Screen } from '@app/game/screen';
import { YOU } from '@app/game/verdict';
import type { Outcome } from '@engine/game';
import type { Direction } from '@engine/geometry';
import { range } from '@engine/lists';
import { whyNoAutopilot } from '@games/snake/autopilot/limits';
import { snakeCount, type SnakeSettings } from '@games/snake/settings';
import type { SnakeCause, SnakeInput, SnakeTypes } from '@games/snake/state';
import { steering, type Steering } from '../steering';
import { SnakeStage } from './snake-stage';

export type SnakeScreen = Screen<SnakeTypes>;

const LONE_CAUSES: Readonly<Record<SnakeCause, string>> = {
  edge: 'You hit the wall.',
  wall: 'You hit a wall.',
  self: 'You ran into yourself.',
  snake: 'You ran into another snake.',
  headOn: 'You met another snake head-on.',
  trapped: 'You were boxed in.',
  filled: 'You filled the whole board.',
  targetReached: 'You reached the target of every level.',
};

const RIVAL_CAUSES: Readonly<Record<SnakeCause, string>> = {
  edge: 'A snake hit the wall.',
  wall: 'A snake hit a wall.',
  self: 'A snake ran into itself.',
  snake: 'One snake ran into another.',
  headOn: 'The snakes met head-on.',
  trapped: 'A snake was boxed in.',
  filled: 'The board is full, so the score decides.',
  targetReached: LONE_CAUSES.targetReached,
};

const CUES: SnakeScreen['cues'] = {
  foodEaten: 'eat',
  bonusEaten: 'bonus',
  poisonEaten: 'hurt',
  wallCollision: 'crash',
  selfCollision: 'crash',
  snakeCollision: 'crash',
  trapped: 'crash',
  blocked: 'bump',
  brickSpawned: 'tap',
  levelWon: 'level',
};

function plainWorker(): Worker {
  return new Worker(new URL('../../../worker/snake.worker', import.meta.url), { type: 'module' });
}

function workerWithPilots(): Worker {
  return new Worker(new URL('../../../worker/snake-pilots.worker', import.meta.url), {
    type: 'module',
  });
}

function explainAutopilot({ result }: Outcome): string {
  return result === 'won'
    ? 'It filled the whole board.'
    : 'With two odd sides and a solid tail, only luck fills the last cell.';
}

function playerNames({ players, opponents }: SnakeSettings): string[] {
  const people = players === 1 ? [YOU] : range(players).map((index) => `Player ${index + 1}`);
  return [
    ...people,
    ...range(opponents).map((index) => (opponents === 1 ? 'Bot' : `Bot ${index + 1}`)),
  ];
}

export function snakeSteering({ players }: SnakeSettings): Steering<SnakeInput> {
  return steering(players, (player: number, direction: Direction) => ({
    type: 'turn',
    player,
    direction,
  }));
}

export function snakeScreen(
  settings: SnakeSettings,
  own: Pick<SnakeScreen, 'title' | 'goal' | 'scoring'> & Partial<SnakeScreen>,
): SnakeScreen {
  const isLone = snakeCount(settings) === 1;
  // Against rivals, a game is "lost" only by the one person in it.
  const speaksToPlayer = ({ result }: Outcome): boolean =>
    isLone || (result === 'lost' && settings.players === 1);
  return {
    settings,
    createWorker: settings.opponents > 0 ? workerWithPilots : plainWorker,
    stage: SnakeStage,
    controls: snakeSteering(settings),
    players: isLone ? undefined : playerNames(settings),
    cues: CUES,
    explain: (outcome) => (speaksToPlayer(outcome) ? LONE_CAUSES : RIVAL_CAUSES)[outcome.cause],
    autopilot: {
      refusal: whyNoAutopilot(settings),
      createWorker: workerWithPilots,
      explain: explainAutopilot,
    },
    ghost: isLone ? async () => (await import('./drawing/snake-ghost')).snakeGhost : undefined,
    ...own,
  };
}
