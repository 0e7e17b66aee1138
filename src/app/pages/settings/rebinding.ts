/** Works out what giving a key to an action would do: the new bindings, or the conflict. */
import type { Settings } from '@app/data/settings/settings';
import { keysOf, type KeyGroup } from '@app/game/control';
import { conflictsFor, type KeyPosition } from '@app/game/key-conflicts';
import { keyName } from '@app/session/input/key-names';
import { meaningOf, ownNamesOf, type KeyPress } from '@app/session/input/pressed-key';
import { listWithAnd } from '@app/shared/formatting/lists';

export type Bindings = Settings['keys'];

export type Rebinding =
  | { readonly bindings: Bindings; readonly problem?: never }
  /** `swapped` is offered where trading keys with the other action settles the conflict. */
  | { readonly problem: string; readonly swapped?: Bindings };

/** The page and the browser need these. */
const RESERVED = /^(Tab|Control|Alt|Meta|OS|CapsLock|F\d|Unidentified|$)/;

/** The number pad types these signs on every layout, so that is known without a press. */
const PAD_SIGNS = [
  ['NumpadMultiply', '*'],
  ['NumpadDivide', '/'],
  ['NumpadAdd', '+'],
  ['NumpadSubtract', '-'],
];

function fixedAliasesOf(name: string): string[] {
  return PAD_SIGNS.find((names) => names.includes(name)) ?? [];
}

function withKey(bindings: Bindings, { action, index }: KeyPosition, code: string): Bindings {
  return { ...bindings, [action.id]: keysOf(bindings, action).toSpliced(index, 1, code) };
}

function describeReserved(key: string): string {
  return key
    ? $localize`${key}:key: is kept for the browser. Choose another key.`
    : $localize`That key is kept for the browser. Choose another key.`;
}

export function rebind(
  groups: readonly KeyGroup[],
  bindings: Bindings,
  position: KeyPosition,
  press: KeyPress,
): Rebinding {
  const { code } = press;
  if (RESERVED.test(code)) return { problem: describeReserved(keyName(code)) };
  const rebound = withKey(bindings, position, code);
  const aliases = [...ownNamesOf(press), meaningOf(press), ...fixedAliasesOf(code)];
  const [conflict, ...others] = conflictsFor(groups, bindings, position, code, aliases);
  if (!conflict) return { bindings: rebound };

  const uses = [conflict, ...others].map(
    ({ action, group }) => $localize`“${action.label}:action:” (${group}:game:)`,
  );
  const problem = $localize`${keyName(code)}:key: is already used for ${listWithAnd([...new Set(uses)])}:uses:.`;
  const freed = keysOf(bindings, position.action)[position.index];
  if (others.length > 0 || freed === undefined) return { problem };
  const swapped = withKey(rebound, conflict, freed);
  return conflictsFor(groups, swapped, conflict, freed, fixedAliasesOf(freed)).length > 0
    ? { problem }
    : { problem, swapped };
}
