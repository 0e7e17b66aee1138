import { fatalFlawsOf } from '../flaws';
import { cellsOf } from '../model/symbols';
import { readLevel } from './read-level';

describe('a map of nSnake', () => {
  it('gives its name, its walls and its start, and wraps', () => {
    const text =
      '; A comment\r\nname  = Two rooms\r\nauthor=Nobody\r\n\r\nstart\r\n  ###### \r\n\r\n# @ x######\r\n#\r\n######\r\nend\r\n#';
    const { level } = readLevel(text);
    expect(level).toEqual(
      jasmine.objectContaining({
        name: 'Two rooms',
        rows: ['######', '#.1..#', '#.....', '######'],
        options: { edges: 'wrap' },
      }),
    );
    expect([level!.facings[0], fatalFlawsOf(level!)]).toEqual(['right', []]);
  });

  it('starts at (1, 1) if it names no start, and says when it has several', () => {
    expect(readLevel('start\n####\n#  #\n####\nend').level!.rows[1]).toBe('#1.#');
    expect(readLevel('start\n####\n#@@#\n####\nend')).toEqual(
      jasmine.objectContaining({ omissions: [{ code: 'extraStart', count: 1 }] }),
    );
  });

  it('is refused if it is too large', () => {
    expect(readLevel(`start\n${`${'#'.repeat(120)}\n`.repeat(5)}end`).problem?.code).toBe(
      'mapSize',
    );
  });
});

describe('a map of GNOME Nibbles', () => {
  const mapOf = (firstRows: string[], free = '.') =>
    Array.from({ length: 66 }, (_, y) => (firstRows[y] ?? '').padEnd(92, free)).join('\n');
  const firstRowsOf = (text: string, count: number) =>
    readLevel(text)
      .level!.rows.slice(0, count)
      .map((row) => row.slice(0, 8));

  it('gives its walls and its starts, in the new characters and in the old', () => {
    for (const text of [mapOf(['┏━┳━┓+╋', '▲◀▼▶']), mapOf(['bcdelak', 'mnop'], 'a')]) {
      expect(firstRowsOf(text, 2)).toEqual(['#####.#.', '1234....']);
      expect(readLevel(text).level!.facings).toEqual(['up', 'left', 'down', 'right']);
    }
  });

  it('means the same without its line breaks', () => {
    const text = mapOf(['┏━┓', '▶']);
    expect(readLevel(text.replaceAll('\n', ''))).toEqual(readLevel(text));
    expect(cellsOf(readLevel(text).level!.rows, '1')).toEqual([{ x: 0, y: 1 }]);
  });

  it('makes a tunnel of each pair of warps, and says what it leaves out', () => {
    const text = mapOf(['S.S.Z.z', 'Q.Q.T.u', '▶▶▶▶▶▶']);
    expect(firstRowsOf(text, 3)).toEqual(['A.A.B.B.', '........', '1234....']);
    expect(readLevel(text)).toEqual(
      jasmine.objectContaining({
        omissions: [
          { code: 'randomWarp', count: 2 },
          { code: 'loneWarp', count: 2 },
          { code: 'extraStart', count: 2 },
        ],
      }),
    );
  });

  it('is refused with the place of a wrong character, or with its number of cells', () => {
    expect(readLevel(mapOf(['', '..?'])).problem).toEqual({
      code: 'unknownSymbol',
      line: 2,
      column: 3,
      text: '?',
    });
    expect(readLevel(mapOf([]).slice(1)).problem).toEqual({
      code: 'cellCount',
      found: 6071,
      expected: 6072,
    });
  });
});
