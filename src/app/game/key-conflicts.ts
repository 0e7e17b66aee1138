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
    const parts = all.filter((group) => group.title === title);
    const byId = new Map(
      parts.flatMap(({ actions }) => actions.map((one) => [one.id, one] as const)),
    );
    return { ...parts[0], title, actions: [...byId.values()] };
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
  // The default keys of a group that joins another move aside for that one's.
  const isGuest = ({ id }: KeyAction): boolean =>
    groups.some(({ liveWith, actions }) => liveWith && actions.some((one) => one.id === id));
  const clashes = (action: KeyAction, key: string, index: number): boolean => {
    if (action.id === position.action.id) return key === code && index !== position.index;
    const makesWay = isGuest(action) && !bindings[action.id] && !isGuest(position.action);
    if (makesWay) return false;
    // Two actions that share a key by default, as a game's and a general one may, do not conflict.
    const isByDesign = action.keys.includes(key) && position.action.keys.includes(code);
    return (key === code || aliases.includes(key)) && !isByDesign;
  };
  const isLiveWithOwn = (group: KeyGroup): boolean =>
    groups
      .filter(isOwn)
      .some((own) => own === group || own.liveWith === group.title || group.liveWith === own.title);
  return groups
    .filter(
      (group) => isOwn(GENERAL_KEYS) || group.title === GENERAL_KEYS.title || isLiveWithOwn(group),
    )
    .flatMap(({ title, actions }) =>
      actions.flatMap((action) =>
        keysOf(bindings, action).flatMap((key, index) =>
          clashes(action, key, index) ? { action, index, group: title } : [],
        ),
      ),
    );
}
