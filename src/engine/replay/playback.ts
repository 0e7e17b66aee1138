/** Checks a replay against a game's rules, and plays it step by step: a fold over its inputs. */
import * as v from 'valibot';
import type { Game, GameTypes } from '../game';
import { itemAt } from '../lists';
import { stepMs, type Progress } from '../progress';
import type { Replay, RulesId } from './replay';
import { ReplayError } from './replay-problem';

/** A point in a replay, from which it can go on. */
export interface Moment<T extends GameTypes> extends Progress<T> {
  /** How many of the log's inputs have been used. */
  readonly used: number;
  /** What happened in the step that led here. */
  readonly events: readonly T['event'][];
}

/** The version of a game's rules that a run was played under. */
function rulesFor<T extends GameTypes>(latest: Game<T>, { game, version }: RulesId): Game<T> {
  if (game !== latest.id) throw new ReplayError({ code: 'wrongGame' });
  if (version > latest.rulesVersion) throw new ReplayError({ code: 'newerRules', version });
  let rules: Game<T> | undefined = latest;
  while (rules && rules.rulesVersion !== version) rules = rules.previous;
  if (!rules) throw new ReplayError({ code: 'unknownRules', version });
  return rules;
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data);
  if (!result.success) throw new ReplayError({ code: 'unknownValue' });
  return result.output;
}

/** Whatever is wrong with the replay is thrown as a `ReplayError`. */
export class Playback<T extends GameTypes> {
  readonly game: Game<T>;
  readonly settings: T['settings'];
  readonly first: Moment<T>;
  private readonly distinctInputs: readonly T['input'][];

  constructor(
    latest: Game<T>,
    readonly replay: Replay,
  ) {
    this.game = rulesFor(latest, replay.rules);
    this.settings = checked(this.game.settingsSchema, replay.settings);
    this.distinctInputs = replay.log.distinctInputs.map((input) =>
      checked(this.game.inputSchema, input),
    );
    const state = this.game.start(this.settings, replay.seed);
    this.first = { state, tick: 0, playedMs: 0, used: 0, events: [] };
  }

  /** Plays from one moment to a later tick, showing each moment on the way to `visit`. */
  play(from: Moment<T>, tick: number, visit?: (moment: Moment<T>) => void): Moment<T> {
    let moment = from;
    while (moment.tick < tick) {
      moment = this.after(moment);
      visit?.(moment);
    }
    return moment;
  }

  playThrough(visit?: (moment: Moment<T>) => void): Moment<T> {
    return this.play(this.first, this.replay.ticks, visit);
  }

  private after({ state, tick, playedMs, used }: Moment<T>): Moment<T> {
    const { game, distinctInputs } = this;
    const { ticks, inputIndexes } = this.replay.log;
    if (game.status(state).outcome) throw new ReplayError({ code: 'stepAfterEnd' });

    const inputs: T['input'][] = [];
    for (let index = used; ticks[index] === tick; index++) {
      inputs.push(itemAt(distinctInputs, itemAt(inputIndexes, index)));
    }
    const next = game.step(state, inputs);
    if (next.state === state) throw new ReplayError({ code: 'refusedMove' });
    return {
      state: next.state,
      events: next.events,
      tick: tick + 1,
      playedMs: playedMs + stepMs(game, state),
      used: used + inputs.length,
    };
  }
}
