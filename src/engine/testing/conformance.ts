/** The checks that every game must pass, with any of its settings, under seeded input. */
import * as fc from 'fast-check';
import * as v from 'valibot';
import type { Game, GameTypes } from '../game';
import { MAX_SEED } from '../random';
import { Playback } from '../replay/playback';
import { MIN_KEYFRAME_SPACING, Timeline } from '../replay/timeline';
import { recordRun } from './record-run';

/** Chooses a step's inputs. It is offered random ones, and may pass them on. */
export type Bot<T extends GameTypes> = (
  state: T['state'],
  random: readonly T['input'][],
) => readonly T['input'][];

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
  /** Makes the bot for one run. Without it, the random inputs are played as they are. */
  readonly bot?: (settings: T['settings']) => Bot<T>;
  /** The median run must last this many steps, so that the checks see more than openings. */
  readonly minMedianTicks?: number;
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

/** The script that a bot makes of a random one. It ends with the game. */
function playedBy<T extends GameTypes>(bot: Bot<T>, game: Game<T>, script: Script<T>): Script<T> {
  const inputs: Script<T>['inputs'][number][] = [];
  let state = game.start(script.settings, script.seed);
  for (const random of script.inputs) {
    if (game.status(state).outcome) break;
    const chosen = bot(state, random);
    inputs.push(chosen);
    state = game.step(state, chosen).state;
  }
  return { ...script, inputs };
}

/** Both sides of the first keyframe, some random ticks and both ends, in an order that jumps about. */
function seekTargets(last: number, seed: number) {
  const beside = [1, -1, 0].map((offset) => MIN_KEYFRAME_SPACING + offset);
  const random = fc.sample(fc.nat(last), { seed, numRuns: 4 });
  return [last, ...beside.filter((tick) => tick <= last), ...random, 0];
}

export function describeConformance<T extends GameTypes>(
  title: string,
  tested: ConformanceCase<T>,
) {
  const { game, settings, input, ticks = 300, gap = 3, runs = 20 } = tested;
  const { bot, minMedianTicks, invariant } = tested;
  const stepInputs = fc.oneof(
    { weight: gap - 1, arbitrary: fc.constant([]) },
    { weight: 1, arbitrary: fc.array(input, { minLength: 1, maxLength: 3 }) },
  );
  const anyScript: fc.Arbitrary<Script<T>> = fc.record({
    settings,
    seed: fc.integer({ min: 0, max: MAX_SEED }),
    inputs: fc.array(stepInputs, { minLength: ticks, maxLength: ticks }),
  });

  let scripts: Script<T>[];

  function holds(claim: string, check: (script: Script<T>) => void) {
    it(claim, () => {
      for (const script of scripts) {
        expect(() => check(script))
          .withContext(`seed ${script.seed}, ${JSON.stringify(script.settings)}`)
          .not.toThrow();
      }
    });
  }

  function record({ settings, seed, inputs }: Script<T>) {
    return recordRun(game, { settings, seed }, (_, turn) => inputs[turn]);
  }

  function same(actual: unknown, expected: unknown) {
    if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error('The games differ');
  }

  describe(`${title} conforms:`, () => {
    beforeAll(() => {
      scripts = fc
        .sample(anyScript, { seed: 1, numRuns: runs })
        .map((script) => (bot ? playedBy(bot(script.settings), game, script) : script));
    });

    if (minMedianTicks) {
      it(`its median run lasts at least ${minMedianTicks} steps`, () => {
        const lengths = scripts.map((script) => record(script).replay.ticks).sort((a, b) => a - b);
        expect(lengths[Math.floor(runs / 2)]).toBeGreaterThanOrEqual(minMedianTicks);
      });
    }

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
      for (const tick of seekTargets(last, script.seed)) same(timeline.seek(tick), moments[tick]);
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
