/** Works out what giving a key to an action would do: the new bindings, or the conflict. */
import type { Settings } from '@app/data/settings/settings';
import type { KeyAction, KeyGroup } from '@app/game/control';
import { GENERAL_KEYS } from '@app/game/general-controls';
import { keyName } from '@app/session/input/key-names';

export type Bindings = Settings['keys'];

/** One of an action's keys. */
export interface KeyPosition {
  readonly action: KeyAction;
  readonly index: number;
}

export type Rebinding =
  | { readonly bindings: Bindings; readonly problem?: never }
  /** `swapped` is offered where trading keys with the other action settles the conflict. */
  | { readonly problem: string; readonly swapped?: Bindings };

/** The page and the browser need these. */
const RESERVED = /^(Tab|Control|Alt|Meta|OS|CapsLock|F\d|Unidentified|$)/;

/** The general keys, then the games' groups, with those of the same title joined. */
export function joinGroups(groups: readonly KeyGroup[]): KeyGroup[] {
  const all = [GENERAL_KEYS, ...groups];
  return [...new Set(all.map(({ title }) => title))].map((title) => {
    const actions = all.flatMap((group) => (group.title === title ? group.actions : []));
    return { title, actions: [...new Map(actions.map((action) => [action.id, action])).values()] };
  });
}

function keysOf(bindings: Bindings, { id, keys }: KeyAction): readonly string[] {
  return bindings[id] ?? keys;
}

function withKey(bindings: Bindings, { action, index }: KeyPosition, code: string): Bindings {
  return { ...bindings, [action.id]: keysOf(bindings, action).toSpliced(index, 1, code) };
}

/** The other positions that hold a key and can be live together with this one. */
function conflictsFor(
  groups: readonly KeyGroup[],
  bindings: Bindings,
  position: KeyPosition,
  code: string,
): (KeyPosition & { group: string })[] {
  const isOwn = ({ actions }: KeyGroup): boolean =>
    actions.some(({ id }) => id === position.action.id);
  return groups
    .filter((group) => isOwn(GENERAL_KEYS) || isOwn(group) || group.title === GENERAL_KEYS.title)
    .flatMap(({ title, actions }) =>
      actions.map((action) => ({
        action,
        index: keysOf(bindings, action).indexOf(code),
        group: title,
      })),
    )
    .filter(({ action, index }) =>
      action.id === position.action.id
        ? index >= 0 && index !== position.index
        : // Two actions that share a key by default, as a game's and a general one may, do not conflict.
          index >= 0 && !(action.keys.includes(code) && position.action.keys.includes(code)),
    );
}

export function rebind(
  groups: readonly KeyGroup[],
  bindings: Bindings,
  position: KeyPosition,
  code: string,
): Rebinding {
  if (RESERVED.test(code))
    return {
      problem: `${keyName(code) || 'That key'} is kept for the browser. Choose another key.`,
    };
  const rebound = withKey(bindings, position, code);
  const [conflict, ...others] = conflictsFor(groups, bindings, position, code);
  if (!conflict) return { bindings: rebound };

  const uses = [conflict, ...others].map(({ action, group }) => `“${action.label}” (${group})`);
  const problem = `${keyName(code)} is already used for ${uses.join(' and ')}.`;
  const freed = keysOf(bindings, position.action)[position.index];
  if (others.length > 0 || freed === undefined) return { problem };
  const swapped = withKey(rebound, conflict, freed);
  return conflictsFor(groups, swapped, conflict, freed).length > 0
    ? { problem }
    : { problem, swapped };
}
