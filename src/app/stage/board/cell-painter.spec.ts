import { CellPainter } from './cell-painter';

describe('the cell painter', () => {
  it('writes only the attributes that a new value changes', () => {
    const table = document.createElement('table');
    table.insertRow().insertCell();
    const painter = new CellPainter(table, (value) => ({
      cell: 'gate',
      look: value > 1 ? 'shut' : undefined,
      floor: value > 2 ? undefined : 'track',
    }));
    const observer = new MutationObserver(() => undefined);
    observer.observe(table, { attributes: true, subtree: true });
    const written = [0, 1, 2, 3].map((value) => {
      painter.paint([[value]]);
      return observer.takeRecords().map(({ attributeName }) => attributeName);
    });
    expect(written).toEqual([
      ['data-cell', 'data-look', 'data-floor'],
      [],
      ['data-look'],
      ['data-floor'],
    ]);
  });
});
