import { csvOf } from './csv';

describe('a CSV file', () => {
  it('quotes text, so that commas, quotes and line breaks stay in their cells', () => {
    expect(csvOf([['Al, "B"\nŻ', 12], [-1.5]])).toBe('\ufeff"Al, ""B""\nŻ",12\r\n-1.5\r\n');
  });

  it('keeps what a spreadsheet would take for a formula as text', () => {
    for (const name of ['=1+1', '+1', '-1', '@A1', ' =1', '＝1', '\t1'])
      expect(csvOf([[name]])).toBe(`\ufeff"'${name}"\r\n`);
  });
});
