import { readParams } from '@app/shared/address/param';
import { CLASSIC } from '@games/snake/presets';
import { anyMix } from '@games/snake/testing/arbitraries';
import * as fc from 'fast-check';
import { custom } from './custom';
import { keyOf, MIX_PARAMS, queryOf } from './mix';

describe('a custom mix', () => {
  it('is Classic when the address says nothing', () => {
    expect(custom.open({}).screen?.settings).toEqual(CLASSIC);
  });

  it('comes back whole from its address', () => {
    const property = fc.property(anyMix(), (mix) => {
      const strength = mix.opponents > 0 ? mix.strength : CLASSIC.strength;
      expect(custom.open(queryOf(mix)).screen?.settings).toEqual({ ...mix, strength });
    });
    fc.assert(property, { seed: 1 });
  });

  it('has one key however its address is written', () => {
    const { values } = readParams(MIX_PARAMS, {
      poison: '1',
      height: '16',
      width: '030',
      strength: 'hard',
    });
    expect(keyOf(values)).toBe('custom?width=30&poison=1');
  });

  it('keeps a personal best alone, and a tally with rivals', () => {
    const kinds = [{}, { players: '2' }, { opponents: '1' }].map(
      (query) => custom.open(query).screen?.scoring.kind,
    );
    expect(kinds).toEqual(['personalBest', 'tally', 'tally']);
  });

  it('cannot have five snakes', () => {
    expect(custom.open({ players: '2', opponents: '3' }).problems?.map(({ name }) => name)).toEqual(
      ['opponents'],
    );
  });
});
