import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { snakeSkin } from '../drawing/snake-skin';
import { MIXABLE_UIS } from './all-mechanics';

describe('the mechanics on the page', () => {
  it('are those of the rules', () => {
    expect<unknown>(MIXABLE_UIS.map(({ rules }) => rules)).toEqual(
      jasmine.arrayWithExactContents([...MIXABLE_MECHANICS]),
    );
  });

  it('each have a name and a picture of their own', () => {
    const pictures = MIXABLE_UIS.map(({ picture }) => picture).filter((svg) =>
      svg.includes('<path'),
    );
    expect(new Set(MIXABLE_UIS.map(({ name }) => name)).size).toBe(MIXABLE_UIS.length);
    expect(new Set(pictures).size).toBe(MIXABLE_UIS.length);
  });

  it('label every value of a choice', () => {
    for (const { rules, options = {} } of MIXABLE_UIS) {
      const values = rules.setting.kind === 'choice' ? rules.setting.options : [];
      expect(Object.keys(options).sort())
        .withContext(rules.setting.name)
        .toEqual(values.toSorted());
    }
  });

  it('give every thing a look of its own, and the art to paint it', () => {
    const withThings = MIXABLE_UIS.filter(({ rules }) => rules.things);
    const cells = [0, ...withThings.flatMap(({ rules }) => rules.things!.map(({ cell }) => cell))];
    const looks = cells.map((cell) => JSON.stringify(snakeSkin(MIXABLE_UIS)(cell)));
    expect(new Set(looks).size).toBe(cells.length);
    expect(withThings.filter(({ art }) => !art)).toEqual([]);
  });
});
