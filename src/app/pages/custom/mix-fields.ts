/** How the form presents each setting of a mix. */
import type { Mix, MixName } from '@app/screens/snake/mix';
import { LIMITS } from '@games/snake/settings';

type NamesOf<Value> = { [Name in MixName]: Mix[Name] extends Value ? Name : never }[MixName];

export type MixField = { readonly name: MixName; readonly label: string } & (
  | { readonly kind: 'number'; readonly hint: string }
  | {
      readonly kind: 'choice';
      readonly options: readonly (readonly [value: string, label: string])[];
    }
  | { readonly kind: 'switch' }
);

function number(name: NamesOf<number>, label: string): MixField {
  return { kind: 'number', name, label, hint: LIMITS[name].join(' to ') };
}

function choice<Name extends NamesOf<string>>(
  name: Name,
  label: string,
  labels: Readonly<Record<Mix[Name], string>>,
): MixField {
  return { kind: 'choice', name, label, options: Object.entries<string>(labels) };
}

function toggle(name: NamesOf<boolean>, label: string): MixField {
  return { kind: 'switch', name, label };
}

export const FIELD_GROUPS: readonly { title: string; fields: readonly MixField[] }[] = [
  {
    title: 'Board',
    fields: [
      number('width', 'Width'),
      number('height', 'Height'),
      choice('edges', 'Edges', { solid: 'Solid', wrap: 'Wrap' }),
      choice('maze', 'Maze', {
        none: 'None',
        box: 'Box',
        cross: 'Cross',
        pillars: 'Pillars',
        lanes: 'Lanes',
        rooms: 'Rooms',
      }),
    ],
  },
  {
    title: 'Pace and food',
    fields: [
      number('tick', 'Tick (ms)'),
      number('food', 'Foods at once'),
      number('growth', 'Growth per food'),
      choice('bonus', 'Bonus', { off: 'Off', lasting: 'Lasting', timed: 'Timed' }),
      toggle('accelerate', 'Accelerate'),
      toggle('portals', 'Portals'),
    ],
  },
  {
    title: 'Danger',
    fields: [
      choice('bricks', 'Bricks', { off: 'Off', timed: 'Every 5 s', food: 'One per food' }),
      choice('crash', 'Crash', { die: 'Die', stop: 'Stop' }),
      toggle('poison', 'Poison'),
    ],
  },
  {
    title: 'Rivals',
    fields: [
      number('players', 'Players'),
      number('opponents', 'Opponents'),
      choice('strength', 'Strength', { easy: 'Easy', medium: 'Medium', hard: 'Hard' }),
    ],
  },
];
