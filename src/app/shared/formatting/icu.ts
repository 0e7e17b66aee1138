/**
 * Fills in an ICU message. `$localize` has no plurals, and the libraries for them would add a
 * twentieth to the first load, so this reads the part that we use: `{name}`, `plural` and `#`.
 */
import { LOCALE } from '../language/locale';
import { formatNumber } from './numbers';

export type IcuValues = Readonly<Record<string, string | number>>;

const PLURALS = new Intl.PluralRules(LOCALE);
/** `{name}`, or `{name, plural, …}` whose cases may hold a `{name}` but no further plural. */
const ARGUMENT = /\{(\w+)(?:, plural,((?:\s*[=\w]+ \{(?:[^{}]|\{\w+\})*\})+)\s*)?\}/g;
const CASE = /([=\w]+) \{((?:[^{}]|\{\w+\})*)\}/g;

function caseFor(count: number, cases: string): string {
  const texts = new Map([...cases.matchAll(CASE)].map(([, key, text]) => [key, text]));
  return texts.get(`=${count}`) ?? texts.get(PLURALS.select(count)) ?? texts.get('other') ?? '';
}

/**
 * Numbers are written as the locale writes them. A value is never read as a part of the message, so
 * pass every value here and none with `${}`.
 *
 * @example icu($localize`{name} has {count, plural, one {# point} other {# points}}.`, { name, count })
 */
export function icu(message: string, values: IcuValues): string {
  return message.replace(ARGUMENT, (whole, name: string, cases: string | undefined) => {
    const value = values[name] ?? whole;
    if (typeof value === 'string') return value;
    const number = formatNumber(value);
    return cases ? icu(caseFor(value, cases).replaceAll('#', number), values) : number;
  });
}
