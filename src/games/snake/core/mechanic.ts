/** The form of a mechanic: one module that says all that it adds to Snake. */
import type { Clash } from './clashes';
import type { Action, RuleStage, Rulings } from './rules';
import { isSet, valueIn, type Setting, type SettingValue } from './setting';
import type { BaseSettings } from './settings';
import type { PlainInput } from './state';
import type { Thing } from './things';

/** What a mechanic does at the named stages. Mechanics at one stage act in the order of their list. */
export interface Actions {
  readonly before?: Partial<Record<RuleStage, Action>>;
  readonly instead?: Partial<Record<RuleStage, Action>>;
  readonly after?: Partial<Record<RuleStage, Action>>;
}

/** A change to the rules. Its functions are handed the value of its mechanic's setting. */
export interface Behaviour<Value = SettingValue> {
  actions?(value: Value): Actions;
  /** Replaces some rulings. To build on one, call it in `base`: this is the decorator pattern. */
  amend?(base: Rulings, value: Value, settings: BaseSettings): Partial<Rulings>;
}

/** It acts only while it is on, which is when its setting is not the default. */
export interface Mechanic<
  Name extends string = string,
  Value = SettingValue,
> extends Behaviour<Value> {
  readonly setting: Setting<Name, Value>;
  /** The value that it is played with by itself, where its setting is not a flag. */
  readonly usual?: NoInfer<Value>;
  /** That other mechanics have other values of its setting, so it is on only at its `usual` one. */
  readonly sharesSetting?: true;
  /** Behaviours that several mechanics need. Each acts once, after all mechanics. */
  readonly uses?: readonly Behaviour[];
  /** What it puts on the board. */
  readonly things?: readonly Thing[];
  /** The types of the inputs that it adds. They carry no details. */
  readonly inputs?: readonly PlainInput['type'][];
  /** The autopilot refuses every mechanic that does not set this. */
  readonly suitsAutopilot?: true;
  /** The mechanics with which it has no sensible meaning. One of a pair names the other. */
  readonly cannotJoin?: readonly Mechanic[];
  readonly needsLoneSnake?: true;
  /** Any other reason why it cannot join the settings, or null where it can. */
  clashWith?(settings: BaseSettings): Clash | null;
}

/** Infers the types of a mechanic's name and value from its setting. */
export function defineMechanic<Name extends string, Value>(
  mechanic: Mechanic<Name, Value>,
): Mechanic<Name, Value> {
  return mechanic;
}

/** Tells it from every other mechanic, such as `poison` or `crash=stop`. */
export function idOf({ setting, usual, sharesSetting }: Mechanic): string {
  return sharesSetting ? `${setting.name}=${String(usual)}` : setting.name;
}

export function isOn(settings: object, { setting, usual, sharesSetting }: Mechanic): boolean {
  return sharesSetting ? valueIn(settings, setting) === usual : isSet(settings, setting);
}

/** The mechanics that some settings turn on, in the list's order. */
export function activeIn(settings: object, mechanics: readonly Mechanic[]): Mechanic[] {
  return mechanics.filter((mechanic) => isOn(settings, mechanic));
}
