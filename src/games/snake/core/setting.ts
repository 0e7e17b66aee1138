/**
 * Declares a setting as data. Its type, its schema, its parameter in an address, its tile in the
 * mixer and the tests' generators are all derived from this one declaration.
 */

export type SettingValue = boolean | number | string;

interface Named<Name extends string, Value> {
  readonly name: Name;
  /** The default. A mechanic is off while its setting has this value. */
  readonly fallback: Value;
}

/** The values that a setting accepts. */
export type Domain =
  | { readonly kind: 'flag' }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'number'; readonly limits: readonly [min: number, max: number] };

export type Setting<Name extends string = string, Value = SettingValue> = Named<Name, Value> &
  Domain;

/** The record that holds a value for each of these settings. */
export type ValuesOf<Settings extends Setting> = {
  readonly [One in Settings as One['name']]: One['fallback'];
};

/** On or off, and off by default. */
export function flag<Name extends string>(name: Name): Setting<Name, boolean> {
  return { kind: 'flag', name, fallback: false };
}

/** One of a few words. The first is the default. */
export function choice<Name extends string, const Option extends string>(
  name: Name,
  options: readonly [Option, ...Option[]],
): Setting<Name, Option> & { readonly options: readonly Option[] } {
  return { kind: 'choice', name, options, fallback: options[0] };
}

/** A whole number within limits, both included. */
export function count<Name extends string>(
  name: Name,
  limits: readonly [min: number, max: number],
  fallback: number,
): Setting<Name, number> & { readonly limits: typeof limits } {
  return { kind: 'number', name, limits, fallback };
}

/** A setting's value in a record of settings, which may leave out one that has its default. */
export function valueIn<Value>(
  settings: object,
  { name, fallback }: Setting<string, Value>,
): Value {
  return (settings as Partial<Record<string, Value>>)[name] ?? fallback;
}

/** Whether a setting differs from its default. */
export function isSet(settings: object, setting: Setting): boolean {
  return valueIn(settings, setting) !== setting.fallback;
}

/** A record with one member for each setting, under its name and in the list's order. */
export function byName<Member>(
  settings: readonly Setting[],
  memberFor: (setting: Setting) => Member,
): Record<string, Member> {
  return Object.fromEntries(settings.map((setting) => [setting.name, memberFor(setting)]));
}

export function defaultsOf<One extends Setting>(settings: readonly One[]): ValuesOf<One> {
  return byName(settings, ({ fallback }) => fallback) as ValuesOf<One>;
}
