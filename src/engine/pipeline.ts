/** Lets a game write its tick as a short, ordered list of named steps. */
import type { Stepped } from './game';

/** One named part of a tick. It sees the events of the parts before it and returns only its own. */
export type Rule<State, Event> = (state: State, earlier: readonly Event[]) => Stepped<State, Event>;

/** The result of a rule that raises no event. */
export function quietly<State>(state: State): Stepped<State, never> {
  return { state, events: [] };
}

/** Applies rules in order, each to the state that the one before it left. */
export function applyRules<State, Event>(
  rules: readonly Rule<State, Event>[],
  start: State,
): Stepped<State, Event> {
  let state = start;
  const events: Event[] = [];
  for (const rule of rules) {
    const result = rule(state, events);
    state = result.state;
    events.push(...result.events);
  }
  return { state, events };
}
