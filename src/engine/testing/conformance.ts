/** The checks that every game must pass, with any of its settings, under seeded random input. */
import * as fc from 'fast-check';
import * as v from 'valibot';
import type { Game, GameTypes } from '../game';
import { MAX_SEED } from '../random';
import { Playback } from '../replay/playback';
import { Timeline } from '../replay/timeline';
import { recordRun } from './record-run';

export interface ConformanceCase<T extends GameTypes> {
  readonly game: Game<T>;
  readonly settings: fc.Arbitrary<T['settings']>;
  /** Any input that the game's schema accepts. */
  readonly input: fc.Arbitrary<T['input']>;
  /** The most steps of a run. */
  readonly ticks?: number;
  /** The mean number of steps between inputs. */
  readonly gap?: number;
  readonly runs?: number;
  /** Throws if a state breaks a rule of the game's own. */
  readonly invariant?: (state: T['state']) => void;
}

export interface Script<T extends GameTypes> {
  readonly settings: T['settings'];
  readonly seed: number;
  /** The inputs for each step. */
  readonly inputs: readonly (readonly T['input'][])[];
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** Plays a script to its end or the game's. `prepare` sees each state before it is stepped. */
export function playScript<T extends GameTypes>(
  game: Game<T>,
  { settings, seed, inputs }: Script<T>,
  prepare: (state: T['state'], tick: number) => T['state'] = (state) => state,
) {
  let state = game.start(settings, seed);
  const events: T['event'][] = [];
  for (const [tick, step] of inputs.entries()) {
    if (game.status(state).outcome) break;
    const next = game.step(prepare(state, tick), step);
    state = next.state;
    events.push(...next.events);
  }
  return { state, events };
}

export function describeConformance<T extends GameTypes>(
  title: string,
  { game, settings, input, ticks = 300, gap = 3, runs = 20, invariant }: ConformanceCase<T>,
) {
  const stepInputs = fc.oneof(
    { weight: gap - 1, arbitrary: fc.constant([]) },
    { weight: 1, arbitrary: fc.array(input, { minLength: 1, maxLength: 3 }) },
  );
  const scripts: fc.Arbitrary<Script<T>> = fc.record({
    settings,
    seed: fc.integer({ min: 0, max: MAX_SEED }),
    inputs: fc.array(stepInputs, { minLength: ticks, maxLength: ticks }),
  });

  function holds(claim: string, check: (script: Script<T>) => void) {
    it(claim, () => {
      const options = { seed: 1, numRuns: runs, endOnFailure: true };
      expect(() => fc.assert(fc.property(scripts, check), options)).not.toThrow();
    });
  }

  function record({ settings, seed, inputs }: Script<T>) {
    return recordRun(game, { settings, seed }, (_, turn) => inputs[turn]);
  }

  function same(actual: unknown, expected: unknown) {
    if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error('The games differ');
  }

  describe(`${title} conforms:`, () => {
    holds('the same seed and inputs give the same game', (script) =>
      same(playScript(game, script), playScript(game, script)),
    );

    holds('a step never changes the state that it was given', (script) => {
      playScript(game, deepFreeze(script), deepFreeze);
    });

    holds('its state survives a structured clone', (script) => {
      const cloning = (state: T['state'], tick: number) =>
        tick % 7 === 0 ? structuredClone(state) : state;
      same(playScript(game, script, cloning), playScript(game, script));
    });

    holds('its schemas accept its settings and inputs, also after JSON', (script) => {
      const stored = JSON.parse(JSON.stringify(script));
      const parsed = {
        settings: v.parse(game.settingsSchema, stored.settings),
        seed: script.seed,
        inputs: v.parse(v.array(v.array(game.inputSchema)), stored.inputs),
      };
      same(
        game.status(playScript(game, parsed).state),
        game.status(playScript(game, script).state),
      );
    });

    holds('a recorded run replays to the identical final state', (script) => {
      const { replay, state } = record(script);
      same(new Playback(game, JSON.parse(JSON.stringify(replay))).playThrough().state, state);
    });

    holds('seeking equals playing through', (script) => {
      const playback = new Playback(game, record(script).replay);
      const moments = [playback.first];
      const { tick: last } = playback.playThrough((moment) => moments.push(moment));
      const timeline = new Timeline(playback);
      const ticks = fc.sample(fc.nat(last), { seed: script.seed, numRuns: 4 });
      for (const tick of [last, ...ticks, 0]) same(timeline.seek(tick), moments[tick]);
    });

    holds('every state has whole scores, a usable interval and a view', (script) => {
      const check = (state: T['state']) => {
        v.parse(v.array(v.pipe(v.number(), v.integer(), v.minValue(0))), game.status(state).scores);
        v.parse(v.nullable(v.pipe(v.number(), v.finite(), v.minValue(1))), game.interval(state));
        structuredClone(game.view(state));
        invariant?.(state);
        return state;
      };
      check(playScript(game, script, check).state);
    });
  });
}
