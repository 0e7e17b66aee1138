/** Which actions would share a key while both are live. */
import { keysOf, type Bindings, type KeyAction, type KeyGroup } from './control';
import { GENERAL_KEYS } from './general-controls';

/** One of an action's keys. */
export interface KeyPosition {
  readonly action: KeyAction;
  readonly index: number;
}

/** The general keys, then the games' groups, with those of the same title joined. */
export function joinGroups(groups: readonly KeyGroup[]): KeyGroup[] {
  const all = [GENERAL_KEYS, ...groups];
  return [...new Set(all.map(({ title }) => title))].map((title) => {
    const actions = all.flatMap((group) => (group.title === title ? group.actions : []));
    return { title, actions: [...new Map(actions.map((action) => [action.id, action])).values()] };
  });
}

/**
 * The other positions that hold a key and can be live together with this one. `aliases` are the
 * other names that the key goes by.
 */
export function conflictsFor(
  groups: readonly KeyGroup[],
  bindings: Bindings,
  position: KeyPosition,
  code: string,
  aliases: readonly string[] = [],
): (KeyPosition & { group: string })[] {
  const isOwn = ({ actions }: KeyGroup): boolean =>
    actions.some(({ id }) => id === position.action.id);
  const clashes = (action: KeyAction, key: string, index: number): boolean => {
    if (action.id === position.action.id) return key === code && index !== position.index;
    // Two actions that share a key by default, as a game's and a general one may, do not conflict.
    const isByDesign = action.keys.includes(key) && position.action.keys.includes(code);
    return (key === code || aliases.includes(key)) && !isByDesign;
  };
  return groups
    .filter((group) => isOwn(GENERAL_KEYS) || isOwn(group) || group.title === GENERAL_KEYS.title)
    .flatMap(({ title, actions }) =>
      actions.flatMap((action) =>
        keysOf(bindings, action).flatMap((key, index) =>
          clashes(action, key, index) ? { action, index, group: title } : [],
        ),
      ),
    );
}
