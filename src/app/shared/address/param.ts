/** Describes the parameters of a game's address, and reads them with a clear word on wrong values. */
import { MAX_SEED } from '@engine/random';
import * as v from 'valibot';

export type Query = Readonly<Record<string, string | undefined>>;

export interface Param<Value = unknown> {
  readonly schema: v.GenericSchema<string, Value>;
  readonly fallback: Value;
  /** What it accepts, in words that follow "must be". */
  readonly accepts: string;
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
}

/** The most of a wrong value that a message repeats. */
const QUOTED_LENGTH = 40;

export function choiceParam<const Option extends string>(
  options: readonly Option[],
  fallback: NoInfer<Option>,
): Param<Option> {
  const accepts = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(options);
  return { schema: v.picklist(options), fallback, accepts, options };
}

export function numberParam<Fallback extends number | null = number>(
  [min, max]: readonly [number, number],
  fallback: Fallback,
): Param<number | Fallback> {
  const schema = v.pipe(
    v.string(),
    v.digits(),
    v.transform(Number),
    v.minValue(min),
    v.maxValue(max),
  );
  return { schema, fallback, accepts: `a whole number from ${min} to ${max}` };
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

/** Without a seed, each game gets a new one. */
export const SEED_PARAM = numberParam([0, MAX_SEED], null);

function problemWith(name: string, text: string, { accepts, options = [] }: Param): ParamProblem {
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return { name, options, message: `“${name}” must be ${accepts}, not “${quoted}”.` };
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
