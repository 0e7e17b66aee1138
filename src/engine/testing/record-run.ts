import type { Game, GameTypes } from '../game';
import { LogWriter } from '../replay/log-writer';
import type { Address, Replay } from '../replay/replay';
import { Run } from '../runtime/run';

/**
 * Plays a run as the worker does and records it as the page does. `inputsFor` gives the inputs of
 * each turn, and ends the run early by giving none.
 */
export function recordRun<T extends GameTypes>(
  game: Game<T>,
  start: { settings: T['settings']; seed: number; address?: Address },
  inputsFor: (state: T['state'], turn: number) => readonly T['input'][] | undefined,
) {
  const { settings, seed, address = { mode: game.id, query: {} } } = start;
  let state = game.start(settings, seed);
  // The run keeps its state to itself, so it is noted on its way out of each step.
  const step: Game<T>['step'] = (before, inputs) => {
    const next = game.step(before, inputs);
    state = next.state;
    return next;
  };
  const run = new Run({ ...game, step }, { id: 'run', settings, seed, autopilot: false }, []);
  const writer = new LogWriter();
  for (let turn = 0; !run.status.outcome; turn++) {
    const inputs = inputsFor(state, turn);
    if (!inputs) break;
    inputs.forEach((input) => run.enqueue(input));
    writer.add(run.step().logged);
  }
  const { rules, tick: ticks } = run;
  const replay: Replay = {
    rules,
    address,
    settings,
    seed,
    autopilot: false,
    ticks,
    log: writer.log,
  };
  return { replay, state, status: run.status };
}
