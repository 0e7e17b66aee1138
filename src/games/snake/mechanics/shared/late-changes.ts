/** For things that must stay in reach of a head, since the heads can still change after restocking. */
import { quietly } from '@engine/pipeline';
import type { Behaviour } from '../../core/mechanic';
import type { Action } from '../../core/rules';

/** Runs an upkeep once more, after all mechanics, in a tick in which a snake was trapped or revived. */
export function afterLateChanges(upkeep: Action): Behaviour {
  const again: Action = (state, rules, earlier) =>
    earlier.some(({ name }) => name === 'trapped' || name === 'revived')
      ? upkeep(state, rules, [])
      : quietly(state);
  return { actions: () => ({ before: { judge: again } }) };
}
