import { RIVALS } from '@games/snake/core/clashes';
import { idOf } from '@games/snake/core/mechanic';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { DEFAULT_MIX, withMechanic } from '@games/snake/settings';
import { snakeSkin } from '../drawing/snake-skin';
import { MIXABLE_UIS } from './all-mechanics';
import { sentenceIn } from './tiles';

describe('the mechanics on the page', () => {
  it('are those of the rules', () => {
    expect<unknown>(MIXABLE_UIS.map(({ rules }) => rules)).toEqual(
      jasmine.arrayWithExactContents([...MIXABLE_MECHANICS]),
    );
  });

  it('each have a short name of their own', () => {
    const names = MIXABLE_UIS.map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
    expect(names.filter(({ length }) => length > 12)).toEqual([]);
  });

  it('each say their rule in one sentence', () => {
    for (const ui of MIXABLE_UIS) {
      expect(sentenceIn(withMechanic(DEFAULT_MIX, ui.rules), ui)).toMatch(/^[A-Z][^.!?]+[.!]$/);
    }
  });

  it('say why they refuse a pair, and name no other', () => {
    for (const { rules, whyNotWith = {} } of MIXABLE_UIS) {
      const refused = (rules.cannotJoin ?? []).map(idOf);
      expect(Object.keys(whyNotWith))
        .withContext(idOf(rules))
        .toEqual(
          jasmine.arrayWithExactContents(rules.needsLoneSnake ? [...refused, RIVALS] : refused),
        );
    }
  });

  it('offer every other value of a choice', () => {
    for (const { rules, options = {} } of MIXABLE_UIS) {
      const { setting, sharesSetting } = rules;
      if (setting.kind === 'number') continue;
      const values = setting.kind === 'choice' && !sharesSetting ? setting.options.slice(1) : [];
      expect(Object.keys(options))
        .withContext(idOf(rules))
        .toEqual(jasmine.arrayWithExactContents(values.length > 1 ? values : []));
    }
  });

  it('offer a few values of a count, with the usual one among them', () => {
    for (const { rules, options = {} } of MIXABLE_UIS) {
      if (rules.setting.kind !== 'number') continue;
      const [min, max] = rules.setting.limits;
      const values = Object.keys(options).map(Number);
      const context = idOf(rules);
      expect(values).withContext(context).toContain(Number(rules.usual));
      expect(values).withContext(context).not.toContain(Number(rules.setting.fallback));
      expect(values.filter((value) => value < min || value > max)).toEqual([]);
      expect(values.length).withContext(context).toBeLessThanOrEqual(6);
    }
  });

  it('give every thing a look of its own, and the art to paint it', () => {
    const withThings = MIXABLE_UIS.filter(({ rules }) => rules.things);
    const cells = [0, ...withThings.flatMap(({ rules }) => rules.things!.map(({ cell }) => cell))];
    const looks = cells.map((cell) => JSON.stringify(snakeSkin(MIXABLE_UIS)(cell)));
    expect(new Set(looks).size).toBe(cells.length);
    expect(withThings.filter(({ art, overlays }) => !art && !overlays)).toEqual([]);
  });
});
