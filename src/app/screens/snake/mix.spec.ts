import { readParams } from '@app/shared/address/param';
import { defaultsOf } from '@games/snake/core/setting';
import { CLASSIC } from '@games/snake/presets';
import { MIX_SETTINGS } from '@games/snake/settings';
import { anyMix } from '@games/snake/testing/arbitraries';
import * as fc from 'fast-check';
import { custom } from './custom';
import { tilesIn } from './mechanics/tiles';
import { keyOf, MIX_PARAMS, mixIn, queryOf } from './mix';
import { NAMED_MIXES } from './named-mixes';

describe('a custom mix', () => {
  it('is Classic when the address says nothing', () => {
    expect(custom.open({}).screen?.settings).toEqual(CLASSIC);
  });

  it('comes back whole from its address', () => {
    const property = fc.property(anyMix(), (mix) => {
      const strength = mix.opponents > 0 ? mix.strength : CLASSIC.strength;
      const query = queryOf({ ...defaultsOf(MIX_SETTINGS), ...mix });
      expect(custom.open(query).screen?.settings).toEqual({ ...mix, strength });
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

  it('says why the autopilot cannot play it', () => {
    const { screen } = custom.open({
      opponents: '1',
      edges: 'wrap',
      maze: 'box',
      growth: '2',
      poison: '1',
    });
    expect(screen?.autopilot?.refusal).toBe(
      'The autopilot cannot play with other snakes, or with “Big meals”, “Maze” or “Poison”.',
    );
  });

  it('names only what stands in the way of the autopilot', () => {
    const refusals = [{ opponents: '1' }, { players: '3' }, { poison: '1' }].map(
      (query) => custom.open(query).screen?.autopilot?.refusal,
    );
    expect(refusals).toEqual([
      'The autopilot cannot play with other snakes.',
      'The autopilot cannot play with other snakes.',
      'The autopilot cannot play with “Poison”.',
    ]);
  });

  it('states the limit on standing still only where there are rivals', () => {
    expect(tilesIn(mixIn({ crash: 'stop', opponents: '1' }))[0]?.sentence).toContain(
      'Stand still for 3 seconds and you are out. To win, you must be moving and not behind on points.',
    );
    expect(tilesIn(mixIn({ crash: 'stop' }))[0]?.sentence).not.toContain('Stand still');
  });

  it('explains an ending in the words of its mechanic', () => {
    const { screen } = custom.open({ crash: 'stop' });
    expect(screen?.explain({ result: 'lost', winner: null, cause: 'trapped' })).toBe(
      'You were boxed in.',
    );
  });

  it('takes the name of its only mechanic', () => {
    const queries = [{}, { maze: 'box', width: '12' }, { maze: 'box', poison: '1' }];
    const titles = queries.map((query) => custom.open(query).screen?.title);
    expect(titles).toEqual(['Custom', 'Maze', 'Custom']);
  });

  it('takes the name of a named mix, which has the two to four tiles of a collage', () => {
    for (const { name, mix } of NAMED_MIXES) {
      expect(custom.open(queryOf(mix)).screen?.title).toBe(name);
      expect([2, 3, 4]).withContext(name).toContain(tilesIn(mix).length);
    }
  });

  it('cannot have five snakes', () => {
    expect(custom.open({ players: '2', opponents: '3' }).problems?.map(({ name }) => name)).toEqual(
      ['opponents'],
    );
  });
});
