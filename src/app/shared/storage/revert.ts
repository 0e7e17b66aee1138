/** Ways to take one change out of a value that may have been changed again since. */

/** What `now` would be without the change that turned `before` into `after`. */
export type Revert<Value> = (now: Value, before: Value, after: Value) => Value;

type Dictionary<Value> = Readonly<Record<string, Value>>;

/** Goes back to the old value, unless it has been changed again. */
export function revertValue<Value>(now: Value, before: Value, after: Value): Value {
  return isSame(now, after) ? before : now;
}

/** Reverts each member that was changed, by itself. One that was added is taken out. */
export function revertMembers<Value>(
  now: Dictionary<Value>,
  before: Dictionary<Value>,
  after: Dictionary<Value>,
  revert: Revert<Value | undefined> = revertValue,
): Record<string, Value> {
  const members = changedKeys(before, after).map(
    (key) => [key, revert(now[key], before[key], after[key])] as const,
  );
  return Object.fromEntries(
    Object.entries({ ...now, ...Object.fromEntries(members) }).filter(
      (member): member is [string, Value] => member[1] !== undefined,
    ),
  );
}

/** The keys whose values differ, or that only one side has. */
export function changedKeys(before: Dictionary<unknown>, after: Dictionary<unknown>): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => !isSame(before[key], after[key]));
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function countChanged(before: Dictionary<unknown>, after: Dictionary<unknown>): number {
  return changedKeys(before, after).length;
}
