/** The project's own file format: a version, some `field: value` lines, and then the map. */
import { LEVEL_DEFAULTS, type Level } from '../model/level';
import { ALL_SYMBOLS, SYMBOLS } from '../model/symbols';
import { FIELDS, type Head } from './fields';
import { LevelError, ValueError } from './level-problem';
import { asRectangle, type Line } from './lines';

const FORMAT = 1;
const SIGNATURE = 'snake-level';
const FIRST_LINE = /^\s*snake-level\s+(\d{1,6})$/i;
const MAP_LINE = 'map:';

/** A field that has its default is left out. */
export function writeLevel(level: Level): string {
  const fields = FIELDS.filter((field) => field.write(level) !== field.write(LEVEL_DEFAULTS));
  const head = fields.map((field) => `${field.name}: ${field.write(level)}`);
  return [`${SIGNATURE} ${FORMAT}`, ...head, MAP_LINE, ...level.rows, ''].join('\n');
}

function withoutComments(lines: readonly Line[]): Line[] {
  return lines.filter(({ text }) => !text.trimStart().startsWith(';'));
}

export function isLevelText(lines: readonly Line[]): boolean {
  return FIRST_LINE.test(withoutComments(lines)[0]?.text ?? '');
}

function readField({ number: line, text }: Line, seen: Set<string>): Partial<Head> {
  const colon = text.indexOf(':');
  if (colon < 0) throw new LevelError({ code: 'notAField', line, text: text.trim() });
  const [name, value] = [text.slice(0, colon).trim().toLowerCase(), text.slice(colon + 1).trim()];
  const field = FIELDS.find((one) => one.name === name);
  if (!field) throw new LevelError({ code: 'unknownField', line, text: name });
  if (seen.has(name)) throw new LevelError({ code: 'repeatedField', line, text: name });
  seen.add(name);
  try {
    return value === '' ? {} : field.read(value);
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    const { accepts, part = name } = error;
    throw new LevelError({ code: 'badValue', line, field: part, text: error.text, accepts });
  }
}

/** A space is an empty cell too. */
function readRow({ number: line, text }: Line): string {
  const symbols = Array.from(text.replace(/[ \u00a0]/g, SYMBOLS.empty));
  const column = symbols.findIndex((symbol) => !ALL_SYMBOLS.includes(symbol));
  const wrong = symbols[column];
  if (wrong) throw new LevelError({ code: 'unknownSymbol', line, column: column + 1, text: wrong });
  return symbols.join('');
}

/** Throws a `LevelError`. */
export function readLevelText(lines: readonly Line[]): Level {
  const [first, ...rest] = withoutComments(lines);
  const format = Number(FIRST_LINE.exec(first?.text ?? '')?.[1]);
  if (format > FORMAT) throw new LevelError({ code: 'newerFormat', format, latest: FORMAT });
  if (format !== FORMAT) throw new LevelError({ code: 'notALevel' });

  const mapAt = rest.findIndex(({ text }) => /^\s*map\s*:$/i.test(text));
  if (mapAt < 0) throw new LevelError({ code: 'noMap' });
  const seen = new Set<string>();
  const head = rest
    .slice(0, mapAt)
    .reduce<Head>((soFar, line) => ({ ...soFar, ...readField(line, seen) }), LEVEL_DEFAULTS);
  return { ...head, rows: asRectangle(rest.slice(mapAt + 1).map(readRow)) };
}
