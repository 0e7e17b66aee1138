/** How each golden replay is played. One that has been recorded is never played again. */
import { readFileSync } from 'node:fs';
import { sprintSettingsOf, type SprintChoice } from '@app/screens/snake/sprint/sprint-choices';
import type { GameId } from '@app/data/party/party';
import { PARTY_GAMES } from '@app/screens/snake/party/games';
import { levelGame } from '@games/snake/level/level-game';
import { readLevelText } from '@games/snake/level/formats/level-text';
import { linesOf } from '@games/snake/level/formats/lines';
import { settingsOfLevel } from '@games/snake/level/model/level-settings';
import { idOf, type Mechanic } from '@games/snake/core/mechanic';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import type { Game, GameTypes, Status } from '@engine/game';
import { DIRECTIONS } from '@engine/geometry';
import { range } from '@engine/lists';
import type { Replay } from '@engine/replay/replay';
import { recordRun } from '@engine/testing/record-run';
import { breaker } from '@games/breaker/breaker';
import type { BreakerTypes } from '@games/breaker/model';
import { escape } from '@games/escape/escape';
import { STEPS } from '@games/escape/steps';
import type { EscapeTypes } from '@games/escape/types';
import { glide } from '@games/glide/glide';
import type { GlideInput, GlideSettings, GlideTypes } from '@games/glide/model';
import { snakeCount } from '@games/snake/core/settings';
import type { SnakeTypes } from '@games/snake/core/state';
import { Opponent } from '@games/snake/opponents/opponent';
import { CLASSIC, CLASSIC_TICKS, COINS, COINS_TICKS, RETRO, SIEGE } from '@games/snake/presets';
import { DEFAULT_MIX, settingsOf, type Mix, type SnakeSettings } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import { stacker } from '@games/stacker/stacker';
import type { StackerSettings, StackerTypes } from '@games/stacker/types';
import { Placer } from './placer';
import { Rollouts, type Player, type Style } from './rollouts';
import { STACKER_MOVES, tidinessOf } from './stacking';

/** Gives a run and its final state. */
type Recipe = () => { readonly replay: Replay; readonly state: unknown; readonly status: Status };

const SEED = 2026;
/** After its careful turns a player moves at random, for this many turns at most. */
const CARELESS_TURNS = 3000;

function recipe<T extends GameTypes>(
  game: Game<T>,
  [path, settings]: [path: string, settings: T['settings']],
  newPlayer: () => Player<T>,
  carefulTurns: number,
  carelessTurns = CARELESS_TURNS,
): Recipe {
  const [mode = '', search] = path.split('?');
  const address = { mode, query: Object.fromEntries(new URLSearchParams(search)) };
  return () => {
    const player = newPlayer();
    return recordRun(game, { settings, seed: SEED, address }, (state, turn) => {
      if (turn < carefulTurns) return player.decide(state);
      return turn < carefulTurns + carelessTurns ? player.randomMove() : undefined;
    });
  };
}

function turnsOf(players: number): GlideInput[][] {
  return range(players).flatMap((player) =>
    DIRECTIONS.map((direction) => [{ type: 'turn' as const, player, direction }]),
  );
}

/** Every snake is steered by the game's own computer opponent. */
function snakePlayer(settings: SnakeSettings): Player<SnakeTypes<SnakeSettings>> {
  const count = snakeCount(settings);
  const pilots = range(count).map(
    (player) => new Opponent(snakeGame.rulesFor(settings), player, 'medium'),
  );
  const style = { moves: turnsOf(count), gap: 3, horizon: 1, stride: 1, tries: 1 };
  const dice = new Rollouts(snakeGame, style);
  return {
    decide(state) {
      if (state.stage === 'levelWon') return [{ type: 'nextLevel' }];
      const turns = pilots.flatMap((pilot) => pilot.decide(snakeGame.view(state)));
      return turns.length > 0 || state.stage === 'playing' ? turns : dice.randomMove();
    },
    randomMove: () => dice.randomMove(),
  };
}

function snake(path: string, settings: SnakeSettings, turns = 400): Recipe {
  return recipe(snakeGame, [path, settings], () => snakePlayer(settings), turns);
}

function pathOf(mix: Readonly<Record<string, unknown>>, mode = 'custom'): string {
  const query = Object.entries(mix).map(([name, value]) => {
    return `${name}=${typeof value === 'string' ? value : Number(value)}`;
  });
  return `${mode}?${query.join('&')}`;
}

function custom(mix: Partial<SnakeSettings>): Recipe {
  return snake(pathOf(mix), { ...CLASSIC, ...mix });
}

function sprint(choice: SprintChoice): Recipe {
  return snake(`sprint?${new URLSearchParams(choice).toString()}`, sprintSettingsOf(choice));
}

function crowd(mix: Partial<Mix>): Recipe {
  return snake(pathOf(mix), settingsOf({ ...DEFAULT_MIX, ...mix }));
}

function party(game: GameId, players: number, opponents: number, corners: string): Recipe {
  const mix = { ...PARTY_GAMES[game].mix, players, opponents };
  const path = pathOf({ ...mix, corners, game, name1: 'Fox', colour1: 'silver' }, 'party');
  return snake(path, { ...settingsOf({ ...DEFAULT_MIX, ...mix }), corners });
}

/** A short run on a small board, so that the mechanic comes into play often. */
function mechanicAlone(mechanic: Mechanic): [name: string, Recipe] {
  const mix = { width: 16, height: 12, [mechanic.setting.name]: mechanic.usual ?? true };
  const settings = { ...CLASSIC, ...mix };
  const play = recipe(snakeGame, [pathOf(mix), settings], () => snakePlayer(settings), 300, 200);
  return [`mechanic-${idOf(mechanic)}`, play];
}

/** The sample of the file format, which has every kind of thing. */
const level: Recipe = () => {
  const file = new URL('../../src/fixtures/levels/format-1.txt', import.meta.url);
  const settings = settingsOfLevel(readLevelText(linesOf(readFileSync(file, 'utf8'))));
  const rules = levelGame.rulesFor(settings);
  const pilots = range(snakeCount(settings)).map((player) => new Opponent(rules, player, 'medium'));
  const start = { settings, seed: SEED, address: { mode: 'level', query: {} } };
  return recordRun(levelGame, start, (state, turn) =>
    turn < CARELESS_TURNS
      ? pilots.flatMap((pilot) => pilot.decide(levelGame.view(state)))
      : undefined,
  );
};

function gliding(settings: GlideSettings): Recipe {
  const style = { moves: turnsOf(settings.players), gap: 25, horizon: 150, stride: 40, tries: 40 };
  const path = `glide?speed=${settings.speed}&players=${settings.players}`;
  return recipe<GlideTypes>(glide, [path, settings], () => new Rollouts(glide, style), 1500);
}

const BREAKER: Style<BreakerTypes> = {
  moves: [
    ...range(21).map((step) => [{ type: 'aim', x: step * 20 } as const]),
    [{ type: 'launch' }],
    [{ type: 'press', side: 'left' }],
    [{ type: 'release', side: 'left' }, { type: 'launch' }],
  ],
  gap: 25,
  horizon: 300,
  stride: 100,
  tries: 30,
};

const STACKER: Style<StackerTypes> = {
  moves: STACKER_MOVES,
  worth: tidinessOf,
  gap: 20,
  horizon: 20,
  stride: 20,
  tries: 150,
};

function placing(path: string, settings: StackerSettings, carefulTurns = 7200): Recipe {
  return recipe(stacker, [path, settings], () => new Placer(), carefulTurns);
}

const ESCAPE: Style<EscapeTypes> = {
  moves: [...STEPS, 'jump' as const, 'nextLevel' as const].map((input) => [input]),
  gap: 1,
  horizon: 6,
  stride: 1,
  tries: 60,
};

const SNAKE_RECIPES: Readonly<Record<string, Recipe>> = {
  'classic-slow': snake('classic?speed=slow', { ...CLASSIC, tick: CLASSIC_TICKS.slow }, 100),
  'classic-normal': snake('classic', CLASSIC),
  'classic-fast': snake('classic?speed=fast', { ...CLASSIC, tick: CLASSIC_TICKS.fast }, 200),
  'classic-insane': snake('classic?speed=insane', { ...CLASSIC, tick: CLASSIC_TICKS.insane }),
  retro: snake('retro', RETRO),
  'coins-1': snake('coins?speed=1', { ...COINS, tick: COINS_TICKS[1] }, 200),
  'coins-2': snake('coins', COINS),
  'coins-3': snake('coins?speed=3', { ...COINS, tick: COINS_TICKS[3] }, 100),
  siege: snake('siege', SIEGE, 900),
  'custom-portals': custom({ portals: true, poison: true, edges: 'wrap', bonus: 'timed', food: 2 }),
  'custom-maze': custom({ maze: 'rooms', bricks: 'food', accelerate: true, growth: 2, width: 30 }),
  'custom-stop': custom({ maze: 'box', crash: 'stop', bricks: 'timed', width: 12, height: 12 }),
  'custom-rivals': custom({ players: 2, opponents: 1, food: 3 }),
  'custom-flip': custom({ flip: true, maze: 'pillars', growth: 2, portals: true }),
  'custom-arrows': custom({ arrows: true, width: 14, height: 12, bricks: 'timed', food: 3 }),
  'custom-cross': custom({ maze: 'cross', crash: 'stop' }),
  'custom-standstill': custom({ opponents: 2, crash: 'stop', tick: 500 }),
  sprint: sprint({ goal: '25', size: 'medium', speed: 'normal', food: '1' }),
  'sprint-small': sprint({ goal: '25', size: 'small', speed: 'insane', food: '5' }),
  'sprint-large': sprint({ goal: 'all', size: 'large', speed: 'slow', food: '3' }),
  'custom-three': crowd({ players: 3, maze: 'rooms', food: 3 }),
  'custom-four': crowd({ players: 4, food: 4 }),
  'custom-four-mirror': crowd({ players: 4, mirror: true, edges: 'wrap' }),
  'party-last-alive': party('last-alive', 4, 0, '0123'),
  'party-most-food': party('most-food', 2, 0, '3201'),
  'party-light-cycles': party('light-cycles', 2, 1, '2031'),
  'party-shrinking': party('shrinking', 3, 1, '1302'),
  ...Object.fromEntries(MIXABLE_MECHANICS.map(mechanicAlone)),
};

/** A later version's runs get new names, such as `retro-v2`, so that the earlier ones stay. */
function underVersionOf(
  { rulesVersion }: Game,
  recipes: Readonly<Record<string, Recipe>>,
): Record<string, Recipe> {
  return Object.fromEntries(
    Object.entries(recipes).map(([name, play]) => [`${name}-v${rulesVersion}`, play]),
  );
}

export const RECIPES: Readonly<Record<string, Recipe>> = {
  ...underVersionOf(snakeGame, SNAKE_RECIPES),
  level,
  'glide-slow': gliding({ speed: 'slow', players: 1 }),
  'glide-normal': gliding({ speed: 'normal', players: 1 }),
  'glide-fast': gliding({ speed: 'fast', players: 1 }),
  'glide-two': gliding({ speed: 'normal', players: 2 }),
  breaker: recipe(breaker, ['breaker', {}], () => new Rollouts(breaker, BREAKER), 9000),
  stacker: recipe(stacker, ['stacker', {}], () => new Rollouts(stacker, STACKER), 1500),
  'stacker-sprint': placing('stacker?game=sprint', {
    goal: 'sprint',
    handling: { repeatDelay: 7, repeatRate: 0, softDrop: 'instant' },
  }),
  'stacker-two-minutes': placing('stacker?game=two-minutes', { goal: 'twoMinutes' }),
  'stacker-handling': placing(
    'stacker',
    { handling: { repeatDelay: 5, repeatRate: 1, softDrop: 40 } },
    1500,
  ),
  escape: recipe(escape, ['escape', {}], () => new Rollouts(escape, ESCAPE), 120),
};
