import { DIRECTIONS } from '@engine/geometry';
import { fatalFlawsOf } from '@games/snake/level/flaws';
import { sizeOfLevel, type Level } from '@games/snake/level/model/level';
import { ALL_SYMBOLS, cellsOf, STARTS, TUNNELS } from '@games/snake/level/model/symbols';
import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import * as fc from 'fast-check';
import { blankLevel } from './blank-level';
import { BRUSHES, brushOf } from './brushes';
import { describeCell } from './cell-words';
import { MIRRORS } from './mirror';
import { withStroke, type Stroke } from './stroke';

const BLANK = '..... ..... .....';
const levelOf = (rows: string) => drawnLevel(rows.replaceAll(' ', '\n'));
const pictureOf = ({ rows }: Level) => rows.join(' ');

/** `path` lists cells as two digits each: the column and the row. */
function drawn(on: string | Level, symbol: string, path: string, more: Partial<Stroke> = {}) {
  return withStroke(typeof on === 'string' ? levelOf(on) : on, {
    shape: 'pencil',
    brush: brushOf(symbol),
    facing: 'right',
    mirror: 'off',
    points: path.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) })),
    ...more,
  });
}
const picture = (...args: Parameters<typeof drawn>) => pictureOf(drawn(...args));

describe('the brushes', () => {
  it('have every symbol of a map, once', () => {
    const symbols = BRUSHES.flatMap((brush) => [...brush.symbols]);
    expect(symbols.sort()).toEqual([...ALL_SYMBOLS].sort());
  });

  it('name a cell with its direction and its place', () => {
    const level = drawnLevel('1^B\n...\n..w', 'facing: down');
    expect([0, 1, 2].map((x) => describeCell(level, { x, y: 0 }))).toEqual([
      'Snake 1, facing down. Column 1, row 1.',
      'Arrow, facing up. Column 2, row 1.',
      'Tunnel B. Column 3, row 1.',
    ]);
  });
});

describe('a stroke', () => {
  it('of the pencil leaves no gaps, however quick', () => {
    expect(picture(BLANK, '#', '00 40 42')).toBe('##### ....# ....#');
  });

  it('of the line or the box goes by its two ends', () => {
    expect(picture(BLANK, '#', '00 40 22', { shape: 'line' })).toBe('#.... .#... ..#..');
    expect(picture(BLANK, '#', '32 44 00', { shape: 'box' })).toBe('####. #..#. ####.');
  });

  it('of the fill stops at other things, and neither slips through a corner nor wraps', () => {
    expect(picture('..#.. .#... #....', '~', '00', { shape: 'fill' })).toBe('~~#.. ~#... #....');
  });

  it('points arrows the way of the hand, and a tap turns one', () => {
    expect(picture(BLANK, '>', '00 20 22 12')).toBe('>>v.. ..v.. .<<..');
    expect(picture(BLANK, '>', '00', { facing: 'up' })).toBe('^.... ..... .....');
    expect(picture('w.... ..... .....', 'e', '00')).toBe('n.... ..... .....');
  });

  it('passes over starts and tunnels, unless it is a tap or the eraser', () => {
    const things = '.1AA. ..... .....';
    expect(picture(things, '#', '00 40')).toBe('#1AA# ..... .....');
    expect(picture(things, '#', '10')).toBe('.#AA. ..... .....');
    expect(picture(things, '.', '00 40')).toBe(BLANK);
  });

  it('makes the first exit the goal, and no later one', () => {
    const first = drawn(BLANK, '@', '00');
    expect(first.goal).toEqual({ kind: 'exit', count: 0 });
    const goal = { kind: 'eat', count: 3 } as const;
    expect(drawn({ ...first, goal }, '@', '10').goal).toEqual(goal);
  });
});

describe('a start', () => {
  it('moves to where the stroke ends', () => {
    expect(picture('1...2 ..... .....', '1', '00 11 22')).toBe('....2 ..... ..1..');
  });

  it('turns when it is tapped, and not when it is dragged back', () => {
    expect(drawn('1...2 ..... .....', '2', '40').facings.slice(0, 2)).toEqual(['right', 'down']);
    expect(drawn('1...2 ..... .....', '2', '40 30 40').facings[1]).toBe('right');
  });
});

describe('tunnels', () => {
  it('pair up in the order in which they are placed', () => {
    const level = ['00', '10', '20'].reduce((on, cell) => drawn(on, 'A', cell), levelOf(BLANK));
    expect(pictureOf(level)).toBe('AAB.. ..... .....');
  });

  it('give a lone mouth its partner first, and stop at nine', () => {
    expect(picture('..C.. ..... .....', 'A', '00')).toBe('C.C.. ..... .....');
    const full = 'AABBCCD DEEFFGG HHII...';
    expect(picture(full, 'A', '62')).toBe(full);
  });
});

describe('the mirror', () => {
  it('turns arrows and beetles round', () => {
    expect(picture(BLANK, '>', '00', { mirror: 'both' })).toBe('>...< ..... >...<');
    expect(picture(BLANK, 'e', '10', { mirror: 'both', facing: 'down' })).toBe('.s.s. ..... .n.n.');
  });

  it('leaves what is drawn across it as it was drawn', () => {
    expect(picture(BLANK, '>', '01 41', { mirror: 'leftRight' })).toBe('..... >>>>> .....');
  });

  it('neither copies a start nor covers one', () => {
    expect(picture(BLANK, '1', '00', { mirror: 'both' })).toBe('1.... ..... .....');
    expect(picture('....1 ..... .....', '#', '00', { mirror: 'both' })).toBe('#...1 ..... #...#');
    expect(picture('#...1 ..... .....', '.', '00', { mirror: 'both' })).toBe('....1 ..... .....');
  });

  it('leads a tunnel to its image, and rubs both out', () => {
    const level = drawn(BLANK, 'A', '00', { mirror: 'both' });
    expect(pictureOf(level)).toBe('A...B ..... A...B');
    expect(picture(level, '.', '00', { mirror: 'topBottom' })).toBe('....B ..... ....B');
  });
});

describe('any strokes', () => {
  const size = { width: 9, height: 6 };
  const stroke = fc.record({
    shape: fc.constantFrom('pencil', 'line', 'box', 'fill'),
    brush: fc.constantFrom(...BRUSHES, ...Array.from({ length: 8 }, () => brushOf('A'))),
    facing: fc.constantFrom(...DIRECTIONS),
    mirror: fc.constantFrom(...MIRRORS),
    points: fc.array(fc.record({ x: fc.nat(8), y: fc.nat(5) }), { minLength: 1, maxLength: 3 }),
  });

  it('keep the size, each start single, and no tunnel with three mouths', () => {
    const property = fc.property(fc.array(stroke, { minLength: 10, maxLength: 40 }), (strokes) => {
      const level = strokes.reduce(withStroke, blankLevel(size));
      const most = (symbols: string) =>
        Math.max(...[...symbols].map((symbol) => cellsOf(level.rows, symbol).length));
      return level.rows.join('').length === 54 && most(STARTS) <= 1 && most(TUNNELS) <= 2;
    });
    expect(() => fc.assert(property, { seed: 1 })).not.toThrow();
  });

  it('start from a level that can be played', () => {
    expect(sizeOfLevel(blankLevel(size))).toEqual(size);
    expect(fatalFlawsOf(blankLevel(size))).toEqual([]);
  });
});
