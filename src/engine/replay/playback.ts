/** Checks a replay against a game's rules, and plays it step by step: a fold over its inputs. */
import * as v from 'valibot';
import type { Game, GameTypes } from '../game';
import { itemAt } from '../lists';
import { stepMs, type Progress } from '../run';
import { damaged, tooNew, type Replay, type RulesId } from './replay';

/** A point in a replay, from which it can go on. */
export interface Moment<T extends GameTypes> extends Progress<T> {
  /** How many of the log's inputs have been used. */
  readonly used: number;
  /** What happened in the step that led here. */
  readonly events: readonly T['event'][];
}

/** The version of a game's rules that a run was played under. */
function rulesFor<T extends GameTypes>(latest: Game<T>, { game, version }: RulesId): Game<T> {
  if (game !== latest.id) throw damaged('it is not a run of the game that it names');
  if (version > latest.rulesVersion) throw tooNew(`it needs version ${version} of the rules`);
  let rules: Game<T> | undefined = latest;
  while (rules && rules.rulesVersion !== version) rules = rules.previous;
  if (!rules) throw damaged(`there is no version ${version} of the rules`);
  return rules;
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data);
  if (!result.success) throw damaged('it holds a setting or an input that the game does not have');
  return result.output;
}

/** Whatever is wrong with the replay is thrown as a `ReplayProblem`. */
export class Playback<T extends GameTypes> {
  readonly game: Game<T>;
  readonly settings: T['settings'];
  readonly first: Moment<T>;
  private readonly kinds: readonly T['input'][];

  constructor(
    latest: Game<T>,
    readonly replay: Replay,
  ) {
    this.game = rulesFor(latest, replay.rules);
    this.settings = checked(this.game.settingsSchema, replay.settings);
    this.kinds = replay.log.kinds.map((kind) => checked(this.game.inputSchema, kind));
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
    const { game, kinds } = this;
    const { ticks, picks } = this.replay.log;
    if (game.status(state).outcome) throw damaged('it goes on after the game is over');

    const inputs: T['input'][] = [];
    for (let index = used; ticks[index] === tick; index++) {
      inputs.push(itemAt(kinds, itemAt(picks, index)));
    }
    const next = game.step(state, inputs);
    if (next.state === state) throw damaged('it holds a move that the game refuses');
    return {
      state: next.state,
      events: next.events,
      tick: tick + 1,
      playedMs: playedMs + stepMs(game, state),
      used: used + inputs.length,
    };
  }
}
