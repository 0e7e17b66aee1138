/** `npm run daily -- 2031-12-31` adds the days up to that date to the book, and changes no other. */
import { writeFileSync } from 'node:fs';
import type { Book } from '@app/catalogue/daily/book';
import recorded from '@app/catalogue/daily/book.json';
import { FIRST_DAY } from '@app/catalogue/daily/draw';
import { dateOf, dayOfDate } from '@app/data/results/day';
import { format, resolveConfig } from 'prettier';
import { BAD_USAGE } from '../bench-autopilot/options';
import { entryFor } from './trial';

const FILE = 'src/app/catalogue/daily/book.json';

async function write(book: Book): Promise<void> {
  const options = { ...(await resolveConfig(FILE)), filepath: FILE };
  writeFileSync(FILE, await format(JSON.stringify(book), options));
  console.log(`The book ends on ${dateOf(FIRST_DAY + book.golds.length - 1)}.`);
}

const last = dayOfDate(process.argv[2] ?? '');
if (Number.isNaN(last)) {
  console.error('Give the last date to record, such as 2031-12-31.');
  process.exit(BAD_USAGE);
}

const golds: number[] = [...recorded.golds];
const takes: Record<string, number> = { ...recorded.takes };
for (let day = FIRST_DAY + golds.length; day <= last; day++) {
  const { take, gold } = entryFor(day);
  golds.push(gold);
  if (take > 0) takes[dateOf(day)] = take;
}
void write({ golds, takes });
