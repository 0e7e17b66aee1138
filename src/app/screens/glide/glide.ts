/** Glide on the page, for one player or two. */
import type { CommandControl, Controls, KeyAction } from '@app/game/control';
import { PROCEED } from '@app/game/general-controls';
import { defineMode } from '@app/game/mode';
import type { Screen } from '@app/game/screen';
import { choiceParam } from '@app/shared/address/param';
import { glacier } from '@app/stage/worlds/glacier';
import { space } from '@app/stage/worlds/space';
import type { Direction } from '@engine/geometry';
import type { GlideCause, GlideInput, GlideSettings, GlideTypes } from '@games/glide/model';
import { SPEEDS } from '@games/glide/model';
import { speedOptions } from '../speed-options';
import { steering, STEERING_KEYS } from '../steering';
import { playerName } from '../steering-words';
import { GlideStage } from './glide-stage';
import { GLIDE_SPEEDS } from './speeds';

type GlideScreen = Screen<GlideTypes>;
/** What differs between one player and two. */
type PartsByPlayers = Pick<
  GlideScreen,
  'world' | 'title' | 'goal' | 'scoring' | 'players' | 'explain' | 'ghost'
>;

const PAUSE: KeyAction = { id: 'glide.pause', label: $localize`Pause Glide`, keys: ['Escape'] };
const PAUSE_CONTROL: CommandControl = { action: PAUSE, command: 'pause' };

/** Why a game for two ended, given who crashed. */
const CAUSES: Readonly<Record<GlideCause, (loser: string) => string>> = {
  wall: (loser) => $localize`${loser}:name: hit the wall.`,
  self: (loser) => $localize`${loser}:name: ran into their own body.`,
  snake: (loser) => $localize`${loser}:name: ran into the other snake.`,
  headOn: () => $localize`The snakes met head-on.`,
  bothCrashed: () => $localize`Both snakes crashed at the same moment.`,
};

function controlsFor({ players }: GlideSettings): Controls<GlideInput> {
  const turn = (player: number, direction: Direction): GlideInput => ({
    type: 'turn',
    player,
    direction,
  });
  const { list, hints, ...rest } = steering(players, turn);
  return {
    ...rest,
    list: [...list, PAUSE_CONTROL],
    hints: [...hints, { label: $localize`Pause`, sets: [[PAUSE]] }],
    whilePaused: [PAUSE_CONTROL, PROCEED],
  };
}

function alone({ speed }: GlideSettings): PartsByPlayers {
  return {
    world: glacier,
    title: $localize`Glide`,
    goal: $localize`No grid: turn wherever you like. Each food gives 10 points, and walls and your body are fatal.`,
    scoring: { kind: 'topTen', board: `glide-${speed}` },
    explain: ({ cause }) =>
      cause === 'wall' ? $localize`You hit the wall.` : $localize`You ran into yourself.`,
    ghost: async () => (await import('./drawing/glide-ghost')).glideGhost,
  };
}

function together({ speed }: GlideSettings): PartsByPlayers {
  return {
    world: space,
    title: $localize`Two Player`,
    goal: $localize`Outlast the other snake: eat to grow, and cut it off. Crashing together is a tie.`,
    scoring: { kind: 'tally', key: `glide-${speed}` },
    players: [playerName(0), playerName(1)],
    explain: ({ cause, winner }) => CAUSES[cause](playerName(winner === 0 ? 1 : 0)),
  };
}

function glideScreen(settings: GlideSettings): GlideScreen {
  return {
    ...(settings.players === 1 ? alone(settings) : together(settings)),
    settings,
    createWorker: () =>
      new Worker(new URL('../../../worker/glide.worker', import.meta.url), { type: 'module' }),
    stage: GlideStage,
    isTurnable: true,
    controls: controlsFor(settings),
    mood: 'dreamy',
    cues: {
      foodEaten: 'eat',
      wallCollision: 'crash',
      selfCollision: 'crash',
      snakeCollision: 'crash',
    },
  };
}

export const glide = defineMode({
  params: { speed: choiceParam(SPEEDS, 'normal'), players: choiceParam(['1', '2'], '1') },
  speeds: speedOptions(GLIDE_SPEEDS, { slow: 'snail', normal: 'snake', fast: 'rabbit' }),
  keys: { ...STEERING_KEYS, actions: [...STEERING_KEYS.actions, PAUSE] },
  screen: ({ speed, players }) => glideScreen({ speed, players: players === '2' ? 2 : 1 }),
});
