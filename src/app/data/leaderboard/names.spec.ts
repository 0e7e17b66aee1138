import { nameProblem, shownName } from './names';

describe('a name', () => {
  const family = '👨‍👩‍👧‍👦';

  for (const name of [
    'A',
    'n'.repeat(20),
    family.repeat(20),
    'e\u0301'.repeat(20),
    'ثعبان',
    '<b>',
  ]) {
    it(`can be “${name}”`, () => expect(nameProblem(name)).toBeUndefined());
  }

  const refused = [
    ['empty', '', 'Type a name'],
    ['invisible', '\u200b\u3164', 'Type a name'],
    ['21 characters long', '🐍'.repeat(21), 'at most 20'],
    ['over 255 units', `e${'\u0301'.repeat(255)}`, 'Too long to store'],
    ['split by a tab', 'a\tb', 'control characters'],
    ['cut in half', 'a\ud83d', 'control characters'],
  ] as const;
  for (const [what, name, problem] of refused) {
    it(`cannot be ${what}`, () => expect(nameProblem(name)).toContain(problem));
  }

  it('is shown as Anonymous if there is nothing to see', () => {
    expect(['', '  ', 'Al'].map(shownName)).toEqual(['Anonymous', 'Anonymous', 'Al']);
  });
});
