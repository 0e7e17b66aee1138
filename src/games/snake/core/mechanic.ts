/** The form of a mechanic: one module that says all that it adds to Snake. */
import type { Clash } from './clashes';
import type { Action, RuleStage, Rulings } from './rules';
import { isSet, type Setting, type SettingValue } from './setting';
import type { BaseSettings } from './settings';
import type { PlainInput } from './state';
import type { Thing } from './things';

/** What a mechanic does at the named stages. Mechanics at one stage act in the order of their list. */
export interface Actions {
  readonly before?: Partial<Record<RuleStage, Action>>;
  readonly instead?: Partial<Record<RuleStage, Action>>;
  readonly after?: Partial<Record<RuleStage, Action>>;
}

/** Its functions are called only while it is on, which is when its setting is not the default. */
export interface Mechanic<Name extends string = string, Value = SettingValue> {
  readonly setting: Setting<Name, Value>;
  /** What it puts on the board. */
  readonly things?: readonly Thing[];
  /** The types of the inputs that it adds. They carry no details. */
  readonly inputs?: readonly PlainInput['type'][];
  /** The autopilot refuses every mechanic that does not set this. */
  readonly suitsAutopilot?: true;
  actions?(value: Value): Actions;
  /** Replaces some rulings. To build on one, call it in `base`: this is the decorator pattern. */
  amend?(base: Rulings, value: Value): Partial<Rulings>;
  /** Why it cannot join the other settings, or null where it can. */
  clashWith?(settings: BaseSettings): Clash | null;
}

/** Infers the types of a mechanic's name and value from its setting. */
export function defineMechanic<Name extends string, Value>(
  mechanic: Mechanic<Name, Value>,
): Mechanic<Name, Value> {
  return mechanic;
}

/** The mechanics that some settings turn on, in the list's order. */
export function activeIn(settings: object, mechanics: readonly Mechanic[]): Mechanic[] {
  return mechanics.filter(({ setting }) => isSet(settings, setting));
}
