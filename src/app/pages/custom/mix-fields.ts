/** The form's fields, derived from the settings of a mix and the words for each. */
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { TILE_GROUPS } from '@app/screens/snake/mechanics/mechanic-ui';
import type { Setting } from '@games/snake/core/setting';
import { HEIGHT, OPPONENTS, PLAYERS, STRENGTH, TICK, WIDTH } from '@games/snake/core/settings';

export type MixField = { readonly name: string; readonly label: string } & (
  | { readonly kind: 'number'; readonly hint: string }
  | {
      readonly kind: 'choice';
      readonly options: readonly (readonly [value: string, label: string])[];
    }
  | { readonly kind: 'switch' }
);

interface FieldWords {
  readonly name: string;
  readonly group: string;
  readonly options?: Readonly<Record<string, string>>;
}

const WORDED_SETTINGS: readonly (readonly [Setting, FieldWords])[] = [
  [WIDTH, { name: 'Width', group: 'Board' }],
  [HEIGHT, { name: 'Height', group: 'Board' }],
  [TICK, { name: 'Tick (ms)', group: 'Time' }],
  [PLAYERS, { name: 'Players', group: 'Rivals' }],
  [OPPONENTS, { name: 'Opponents', group: 'Rivals' }],
  [
    STRENGTH,
    {
      name: 'Strength',
      group: 'Rivals',
      options: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    },
  ],
  ...MIXABLE_UIS.map((ui) => [ui.rules.setting, ui] as const),
];

function fieldFor(setting: Setting, { name: label, options = {} }: FieldWords): MixField {
  const { name } = setting;
  switch (setting.kind) {
    case 'number':
      return { kind: 'number', name, label, hint: setting.limits.join(' to ') };
    case 'choice':
      return {
        kind: 'choice',
        name,
        label,
        options: setting.options.map((value) => [value, options[value] ?? value]),
      };
    case 'flag':
      return { kind: 'switch', name, label };
  }
}

function switchesLast(a: MixField, b: MixField): number {
  return Number(a.kind === 'switch') - Number(b.kind === 'switch');
}

export const FIELD_GROUPS = [...TILE_GROUPS, 'Rivals'].map((title) => ({
  title,
  fields: WORDED_SETTINGS.filter(([, { group }]) => group === title)
    .map(([setting, words]) => fieldFor(setting, words))
    .sort(switchesLast),
}));
