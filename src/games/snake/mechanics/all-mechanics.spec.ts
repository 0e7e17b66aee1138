import { defaultsOf } from '../core/setting';
import { Cell } from '../core/cell';
import { FOOD, type Thing } from '../core/things';
import { DEFAULT_SETTINGS, STORED_WHILE_OFF } from '../defaults';
import { MIX_SETTINGS, settingsOf } from '../settings';
import { MECHANICS } from './all-mechanics';

const repeatsIn = (values: readonly unknown[]) =>
  values.filter((value, index) => values.indexOf(value) !== index);

describe('the mechanics', () => {
  const things = [...new Set<Thing>(MECHANICS.flatMap((mechanic) => mechanic.things ?? []))];

  it('share no setting, kind of cell or random stream', () => {
    const streams = [FOOD, ...things].flatMap((thing) => ('stream' in thing ? [thing.stream] : []));
    expect(repeatsIn(MIX_SETTINGS.map(({ name }) => name))).toEqual([]);
    expect(repeatsIn([...Object.values(Cell), ...things.map(({ cell }) => cell)])).toEqual([]);
    expect(repeatsIn(streams)).toEqual([]);
  });

  it('have the defaults that version 1 stores', () => {
    const defaults = defaultsOf(MECHANICS.map(({ setting }) => setting));
    expect(defaults).toEqual(jasmine.objectContaining<typeof defaults>(STORED_WHILE_OFF));
  });

  it('add nothing to the stored settings while they are off', () => {
    expect(settingsOf(defaultsOf(MIX_SETTINGS))).toEqual(DEFAULT_SETTINGS);
  });

  it('keep the order that the keys of personal bests were released with', () => {
    expect(MIX_SETTINGS.map(({ name }) => name).join(' ')).toMatch(
      '^width height tick accelerate edges food growth maze bonus bricks portals poison crash players opponents strength',
    );
  });
});
