import * as v from 'valibot';
import type { Game } from '../game';

export interface Counting {
  settings: { interval: number | null; endsAt: number };
  state: Counting['settings'] & { steps: number; heard: readonly string[] };
  input: string;
  event: { name: 'heard' | 'refused' };
  view: readonly string[];
  cause: 'finished';
}

/** The smallest game that shows what the runner does: it counts steps and keeps its inputs. */
export const countingGame: Game<Counting> = {
  id: 'counting',
  rulesVersion: 1,
  settingsSchema: v.object({ interval: v.nullable(v.number()), endsAt: v.number() }),
  inputSchema: v.string(),
  inputsOnPause: ['release'],
  start: (settings) => ({ ...settings, steps: 0, heard: [] }),
  begins: (_, input) => input === 'go',
  step: (state, inputs) =>
    inputs.includes('refuse')
      ? { state, events: [{ name: 'refused' }] }
      : {
          state: { ...state, steps: state.steps + 1, heard: [...state.heard, ...inputs] },
          events: inputs.map(() => ({ name: 'heard' })),
        },
  interval: (state) => state.interval,
  status: ({ steps, endsAt }) => ({
    scores: [steps],
    outcome: steps >= endsAt ? { result: 'won', winner: 0, cause: 'finished' } : null,
  }),
  view: (state) => state.heard,
};
