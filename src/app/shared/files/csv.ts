/** Writes a table as CSV that a spreadsheet opens as it is. */

/** A spreadsheet takes a cell that starts with one of these, or its wide form, for a formula. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

export type CsvCell = string | number;

function cellOf(value: CsvCell): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA_START.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

export function csvOf(rows: readonly (readonly CsvCell[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cellOf).join()}\r\n`).join('');
}
