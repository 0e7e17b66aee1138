/** Describes the parameters of an address, reads them, and explains a wrong value. */
import * as v from 'valibot';
import { listWithOr } from '../formatting/lists';
import { isolate } from '../language/isolate';
import { westernDigits } from '../language/western-digits';

export type Query = Readonly<Record<string, string | undefined>>;

export interface Param<Value = unknown> {
  readonly schema: v.GenericSchema<string, Value>;
  readonly fallback: Value;
  /** The sentence that refuses a wrong value. */
  readonly refusal: (name: string, text: string) => string;
  /** Every accepted value, where they are few. */
  readonly options?: readonly string[];
}

export type Params = Readonly<Record<string, Param>>;
export type ValuesOf<Specs extends Params> = {
  -readonly [Name in keyof Specs]: Specs[Name]['fallback'];
};

export interface ParamProblem {
  readonly name: string;
  readonly message: string;
  readonly options: readonly string[];
  /** That the address means nothing without this parameter, so leaving it out is no remedy. */
  readonly isEssential?: true;
}

/** The most of a wrong value that a message repeats. */
const QUOTED_LENGTH = 40;

export function choiceParam<const Option extends string>(
  options: readonly Option[],
  fallback: NoInfer<Option>,
): Param<Option> {
  const refusal = (name: string, text: string): string =>
    $localize`“${name}:name:” must be ${listWithOr(options)}:options:, not “${text}:text:”.`;
  return { schema: v.picklist(options), fallback, refusal, options };
}

export function numberParam<Fallback extends number | null = number>(
  [min, max]: readonly [number, number],
  fallback: Fallback,
): Param<number | Fallback> {
  const schema = v.pipe(
    v.string(),
    v.transform(westernDigits),
    v.digits(),
    v.transform(Number),
    v.minValue(min),
    v.maxValue(max),
  );
  const refusal = (name: string, text: string): string =>
    $localize`“${name}:name:” must be a whole number from ${min}:min: to ${max}:max:, not “${text}:text:”.`;
  return { schema, fallback, refusal };
}

/** `0` or `1`, and off unless it is given. */
export function flagParam(): Param<boolean> {
  const digit = choiceParam(['0', '1'], '0');
  const schema = v.pipe(
    digit.schema,
    v.transform((text) => text === '1'),
  );
  return { ...digit, schema, fallback: false };
}

function problemWith(name: string, text: string, { refusal, options = [] }: Param): ParamProblem {
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return { name, options, message: refusal(name, isolate(quoted)) };
}

/** Reads every parameter. A missing or a wrong one takes its fallback; a wrong one is reported. */
export function readParams<Specs extends Params>(
  specs: Specs,
  query: Query,
): { readonly values: ValuesOf<Specs>; readonly problems: readonly ParamProblem[] } {
  const problems: ParamProblem[] = [];
  const entries = Object.entries(specs).map(([name, param]) => {
    const text = query[name];
    if (text === undefined) return [name, param.fallback];
    const read = v.safeParse(param.schema, text);
    if (!read.success) problems.push(problemWith(name, text, param));
    return [name, read.success ? read.output : param.fallback];
  });
  return { values: Object.fromEntries(entries) as ValuesOf<Specs>, problems };
}

/**
 * One text for all the queries that mean the same: the parameters are sorted by name, each value is
 * written in one way, and defaults and unknown parameters are left out.
 */
export function normalisedQuery(specs: Params, query: Query): string {
  const entries = Object.entries(readParams(specs, query).values)
    .filter(([name, value]) => value !== specs[name]?.fallback)
    .map(([name, value]) => [name, String(typeof value === 'boolean' ? Number(value) : value)]);
  const search = new URLSearchParams(entries);
  search.sort();
  return search.toString();
}
