/** Changes to the mix in an address. They work on its text, so that a wrong value stays to be mended. */
import type { MixableUi } from '@app/screens/snake/mechanics/mechanic-ui';
import { MIX_NAMES, MIX_PARAMS, mixIn, problemsIn, textOf, wordsFor } from '@app/screens/snake/mix';
import type { Query } from '@app/shared/address/param';
import { canonicalJson } from '@engine/canonical-json';
import { clashesIn, RIVALS, type Clash } from '@games/snake/core/clashes';
import { idOf, type Mechanic } from '@games/snake/core/mechanic';
import { MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { settingsOf, type Mix } from '@games/snake/settings';

/** New values by their parameters. Undefined stands for the default. */
export type Edit = Query;

export interface Refusal {
  readonly message: string;
  /** Makes the change after all, and turns off what was in its way. */
  readonly swap: Edit;
}

/** The query in its usual order, with no defaults and nothing unknown. */
export function edited(query: Query, edit: Edit): Query {
  const texts = { ...query, ...edit };
  const names = MIX_NAMES.filter(
    (name) => texts[name] !== undefined && texts[name] !== textOf(MIX_PARAMS[name].fallback),
  );
  return Object.fromEntries(names.map((name) => [name, texts[name]]));
}

export function switching({ rules }: MixableUi, isOn: boolean): Edit {
  return { [rules.setting.name]: isOn ? textOf(rules.usual ?? true) : undefined };
}

/** The parameters that turn on one side of a clash. */
function namesOf(id: string): string[] {
  if (id === RIVALS) return ['players', 'opponents'];
  const mechanics: readonly Mechanic[] = MECHANICS;
  return mechanics.filter((one) => idOf(one) === id).map(({ setting }) => setting.name);
}

function clashesOf(query: Query): Clash[] {
  return clashesIn(settingsOf(mixIn(query)), MECHANICS);
}

/** Why an edit cannot be made, if it brings a clash that the mix did not have. */
export function refusalOf(query: Query, edit: Edit): Refusal | null {
  const known = clashesOf(query).map(canonicalJson);
  const clashes = clashesOf(edited(query, edit));
  const messages = clashes
    .filter((clash) => !known.includes(canonicalJson(clash)))
    .map((clash) => wordsFor(clash).message);
  if (messages.length === 0) return null;
  const inTheWay = clashes.flatMap((clash) =>
    clash.code === 'cannotJoin' ? [clash.mechanic, clash.other].flatMap(namesOf) : clash.setting,
  );
  const off = Object.fromEntries(inTheWay.map((name) => [name, undefined]));
  return { message: messages.join(' '), swap: { ...off, ...edit } };
}

/** The mix in a query, without whatever is wrong with it. */
export function playableIn(query: Query): Mix {
  const mix = mixIn(query);
  const [problem] = problemsIn(mix);
  return problem ? playableIn({ ...query, [problem.name]: undefined }) : mix;
}
