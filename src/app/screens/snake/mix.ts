/** A custom game's settings as the parameters of an address. */
import type { Param, ParamProblem, Query } from '@app/shared/address/param';
import { choiceParam, flagParam, numberParam, readParams } from '@app/shared/address/param';
import { icu } from '@app/shared/formatting/icu';
import { isolate } from '@app/shared/language/isolate';
import { clashesIn, type Clash } from '@games/snake/core/clashes';
import { idOf } from '@games/snake/core/mechanic';
import { byName, type Setting, type SettingValue } from '@games/snake/core/setting';
import { MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { MIX_SETTINGS, settingsOf, type Mix } from '@games/snake/settings';
import { MIXABLE_UIS } from './mechanics/all-mechanics';

export type { Mix };
export type MixName = keyof Mix;

function paramFor(setting: Setting): Param {
  switch (setting.kind) {
    case 'flag':
      return flagParam();
    case 'choice':
      return choiceParam(setting.options, String(setting.fallback));
    case 'number':
      return numberParam(setting.limits, Number(setting.fallback));
  }
}

export const MIX_PARAMS = byName(MIX_SETTINGS, paramFor) as {
  readonly [Name in MixName]: Param<Mix[Name]>;
};

/** In the order of a mix's key. */
export const MIX_NAMES: readonly MixName[] = MIX_SETTINGS.map(({ name }) => name);

/** The mix in an address. A wrong value counts as the default. */
export function mixIn(query: Query): Mix {
  return readParams(MIX_PARAMS, query).values;
}

/** A value as an address writes it. */
export function textOf(value: SettingValue): string {
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** The shortest address of a mix: it leaves out defaults, and a strength that nobody has. */
export function queryOf(mix: Mix): Record<string, string> {
  const names = MIX_NAMES.filter(
    (name) => mix[name] !== MIX_PARAMS[name].fallback && (name !== 'strength' || mix.opponents > 0),
  );
  return Object.fromEntries(names.map((name) => [name, textOf(mix[name])]));
}

/** The key of a mix's personal best or tally. Equal mixes have equal keys. */
export function keyOf(mix: Mix): string {
  return `custom?${new URLSearchParams(queryOf(mix)).toString()}`;
}

function whyNot(mechanic: string, other: string): string {
  const ui = MIXABLE_UIS.find(({ rules }) => idOf(rules) === mechanic);
  return (
    ui?.whyNotWith?.[other] ??
    $localize`“${mechanic}:mechanic:” cannot be played with “${other}:other:”.`
  );
}

export function wordsFor(clash: Clash): Omit<ParamProblem, 'name'> {
  switch (clash.code) {
    case 'tooManySnakes':
      return {
        message: icu(
          $localize`A board holds {snakes, plural, one {# snake} other {# snakes}}, so with {players, plural, one {# player} other {# players}} “{parameter}” must be {most} at most.`,
          {
            snakes: clash.maxSnakes,
            players: clash.players,
            parameter: clash.setting,
            most: clash.maxOpponents,
          },
        ),
        options: [String(clash.maxOpponents)],
      };
    case 'cannotJoin':
      return { message: whyNot(clash.mechanic, clash.other), options: [] };
    case 'openingMisfit':
      return {
        message: $localize`This opening needs a lone snake and a board that it fits.`,
        options: [],
      };
    case 'levelsMisfit':
      return {
        message: $localize`The levels need a lone snake on a ${isolate(`${clash.width}×${clash.height}`)}:size: board.`,
        options: [],
      };
  }
}

/** The values that are right by themselves and cannot work together, each with its reason. */
export function problemsIn(mix: Mix): ParamProblem[] {
  return clashesIn(settingsOf(mix), MECHANICS).map((clash) => ({
    name: clash.setting,
    ...wordsFor(clash),
  }));
}
