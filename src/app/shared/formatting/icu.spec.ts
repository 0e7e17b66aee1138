import { icu } from './icu';

describe('an ICU message', () => {
  const POINTS = '{name} has {count, plural, =0 {nothing} one {# point} other {# points}}.';

  it('takes an exact case before a plural form, and groups digits', () => {
    expect([0, 1, 1024].map((count) => icu(POINTS, { name: 'Ann', count }))).toEqual([
      'Ann has nothing.',
      'Ann has 1 point.',
      'Ann has 1,024 points.',
    ]);
  });

  it('fills in values inside a case, and several plurals', () => {
    const message = '{a, plural, one {{name} won} other {# won}}, {b, plural, other {# lost}}';
    expect(icu(message, { name: 'Ann', a: 1, b: 1 })).toBe('Ann won, 1 lost');
  });

  it('keeps a player’s text as text', () => {
    const name = '{count} # $& {x, plural, other {y}}';
    expect(icu(POINTS, { name, count: 2 })).toBe(`${name} has 2 points.`);
    expect(icu('{n, plural, other {{name}}}', { name, n: 2 })).toBe(name);
  });
});
