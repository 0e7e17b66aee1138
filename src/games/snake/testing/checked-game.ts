/** Plays one game with bots, and throws at the first tick that breaks a rule that all mechanics share. */
import { canonicalJson } from '@engine/canonical-json';
import { DIRECTIONS } from '@engine/geometry';
import { range } from '@engine/lists';
import { drawFrom, stream, type Seed } from '@engine/random';
import { Playback } from '@engine/replay/playback';
import type { Replay } from '@engine/replay/replay';
import { recordRun } from '@engine/testing/record-run';
import { snakeCount } from '../core/settings';
import type { SnakeInput, SnakeState, SnakeView } from '../core/state';
import { Opponent } from '../opponents/opponent';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { boardAgrees } from './board-agrees';
import { blowsWereWarnedOf, groundIsSound } from './board-hazards';
import { check } from './check';
import { hasRunway, nothingSprings, revivalsAreFair } from './fairness';
import { asRestocked, foodIsInReach } from './never-stuck';

export interface CheckedGame {
  readonly settings: SnakeSettings;
  readonly seed: Seed;
  /** The bots play well for this many turns. */
  readonly carefulTurns: number;
  /** Then they press any key for this many, so that crashes are checked too. */
  readonly carelessTurns: number;
}

/** Gives a function to be called with each state of one game in turn, which returns its view. */
function watcherFor(settings: SnakeSettings): (state: SnakeState) => SnakeView {
  const rules = snakeGame.rulesFor(settings);
  const views: SnakeView[] = [];
  let before: SnakeState | undefined;
  return (state) => {
    if (state !== before) {
      boardAgrees(state);
      foodIsInReach(before ? asRestocked(before, state) : state, rules);
      groundIsSound(state, rules);
      if (before) {
        blowsWereWarnedOf(before, state, views);
        nothingSprings(before, state, rules, views);
        revivalsAreFair(before, state, rules);
      } else {
        for (const snake of state.snakes) hasRunway(state, rules, snake);
      }
      views.push(snakeGame.view(state));
      before = state;
    }
    return views.at(-1)!;
  };
}

function replaysTo(replay: Replay, state: SnakeState): void {
  const stored = JSON.parse(JSON.stringify(replay)) as Replay;
  const again = new Playback(snakeGame, stored).playThrough().state;
  check(canonicalJson(again) === canonicalJson(state), 'the replay gives the same state');
}

/** Returns the last state and the number of ticks. An error names the game and the turn. */
export function playChecked(game: CheckedGame): { state: SnakeState; ticks: number } {
  const { settings, seed, carefulTurns, carelessTurns } = game;
  const rules = snakeGame.rulesFor(settings);
  const players = range(snakeCount(settings));
  const bots = players.map((player) => new Opponent(rules, player, 'medium'));
  const anyKey = (player: number, turn: number): SnakeInput => {
    const [direction] = drawFrom(stream(seed, turn, player), DIRECTIONS);
    return { type: 'turn', player, direction };
  };
  const watch = watcherFor(settings);
  let lastTurn = 0;
  try {
    const { replay, state } = recordRun(snakeGame, { settings, seed }, (now, turn) => {
      lastTurn = turn;
      const view = watch(now);
      if (turn < carefulTurns) return bots.flatMap((bot) => bot.decide(view));
      if (turn < carefulTurns + carelessTurns) return players.map((player) => anyKey(player, turn));
      return undefined;
    });
    watch(state);
    replaysTo(replay, state);
    return { state, ticks: replay.ticks };
  } catch (cause) {
    throw new Error(
      `${(cause as Error).message}, near turn ${lastTurn} of ${JSON.stringify(game)}`,
      {
        cause,
      },
    );
  }
}
