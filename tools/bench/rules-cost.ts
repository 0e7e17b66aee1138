/** How long the rules take for a tick of the largest board, with eight mechanics on. It runs in Node. */
import { itemAt, range } from '@engine/lists';
import { shuffle, stream } from '@engine/random';
import { activeIn, idOf, type Mechanic } from '@games/snake/core/mechanic';
import type { SnakeView, Turn } from '@games/snake/core/state';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { Opponent } from '@games/snake/opponents/opponent';
import { DEFAULT_MIX, settingsOf, withMechanic, type SnakeSettings } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import { canBePlayed } from '@games/snake/testing/random-mix';
import { percentile } from './percentile';
import type { Row } from './rig';

const MECHANICS_ON = 8;
const MIXES = 20;
const WARM_UP_TICKS = 300;
const TICKS = 1500;
const LIMIT_MS = 2;

function mixFor(seed: number): SnakeSettings {
  const [mechanics] = shuffle<Mechanic>(stream(seed), MIXABLE_MECHANICS);
  const mix = mechanics.reduce(
    (soFar, mechanic) => {
      const larger = withMechanic(soFar, mechanic);
      const fits = activeIn(larger, MIXABLE_MECHANICS).length <= MECHANICS_ON;
      return fits && canBePlayed(larger) ? larger : soFar;
    },
    { ...DEFAULT_MIX, width: 64, height: 64 },
  );
  return settingsOf(mix);
}

type Steering = (view: SnakeView, tick: number) => readonly Turn[];

/** Plays on through crashes, and gives each tick's inputs and the time of its step and view. */
function play(settings: SnakeSettings, steer: Steering): { inputs: readonly Turn[]; ms: number }[] {
  let state = snakeGame.start(settings, 0);
  let view = snakeGame.view(state);
  return range(WARM_UP_TICKS + TICKS).map((tick) => {
    const [before, inputs, start] = [state, steer(view, tick), performance.now()];
    state = snakeGame.step(before, inputs).state;
    view = snakeGame.view(state);
    const ms = performance.now() - start;
    if (state.outcome || state === before) {
      state = snakeGame.start(settings, tick + 1);
      view = snakeGame.view(state);
    }
    return { inputs, ms };
  });
}

/** A bot's inputs are played a second time without it, since collecting its garbage would be timed too. */
function tickTimes(settings: SnakeSettings): number[] {
  const bot = new Opponent(snakeGame.rulesFor(settings), 0, 'medium');
  const ticks = play(settings, (view) => bot.decide(view));
  return play(settings, (_, tick) => itemAt(ticks, tick).inputs).map(({ ms }) => ms);
}

function rowFor(measure: string, times: readonly number[]): Row {
  const ms = percentile(times, 0.99);
  return {
    measure,
    result: `${ms.toFixed(2)} ms`,
    target: `under ${LIMIT_MS} ms`,
    isMet: ms < LIMIT_MS,
  };
}

export function measureRules(): Promise<Row[]> {
  const mixes = range(MIXES)
    .map(mixFor)
    .map((settings) => ({ settings, times: tickTimes(settings).slice(WARM_UP_TICKS) }));
  const slowest = mixes.reduce((a, b) =>
    percentile(a.times, 0.99) > percentile(b.times, 0.99) ? a : b,
  );
  console.error(
    `The slowest mix: ${activeIn(slowest.settings, MIXABLE_MECHANICS).map(idOf).join(', ')}`,
  );
  return Promise.resolve([
    rowFor(
      `The rules of eight mechanics on 64×64, 99th percentile of ${MIXES} mixes`,
      mixes.flatMap(({ times }) => times),
    ),
    rowFor('The same for the slowest of those mixes', slowest.times),
  ]);
}
