/** Times the rules on the largest board, with eight mechanics on. `rules-cost.ts` runs it in the browser. */
import { itemAt, range } from '@engine/lists';
import { shuffle, stream } from '@engine/random';
import { activeIn, idOf, type Mechanic } from '@games/snake/core/mechanic';
import type { SnakeView, Turn } from '@games/snake/core/state';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { Opponent } from '@games/snake/opponents/opponent';
import { DEFAULT_MIX, settingsOf, withMechanic, type SnakeSettings } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import { canBePlayed } from '@games/snake/testing/random-mix';

const MECHANICS_ON = 8;
const WARM_UP_TICKS = 300;
const TICKS = 1500;

export interface TimedMix {
  readonly mechanics: readonly string[];
  /** Of each tick, in milliseconds. */
  readonly times: readonly number[];
}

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

export function timeMix(seed: number): TimedMix {
  const settings = mixFor(seed);
  const mechanics = activeIn(settings, MIXABLE_MECHANICS).map(idOf);
  return { mechanics, times: tickTimes(settings).slice(WARM_UP_TICKS) };
}
