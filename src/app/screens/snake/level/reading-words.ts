/** Says why a file or a link is not a level, and what was left out of another game's map. */
import { icu } from '@app/shared/formatting/icu';
import { listWithOr } from '@app/shared/formatting/lists';
import { isolate } from '@app/shared/language/isolate';
import type { Size } from '@engine/geometry';
import type { Accepts, LevelProblem, LineProblem } from '@games/snake/level/formats/level-problem';
import type { Omission } from '@games/snake/level/formats/reading';
import { LEVEL_HEIGHT, LEVEL_WIDTH } from '@games/snake/level/model/level';
import { sizeLabel } from './size-label';

/** The most of a wrong text that a message repeats. */
const QUOTED_LENGTH = 30;
const UNSEEN = /^[\p{C}\p{Z}\p{M}]$/u;

/** The format's own words are the same in every language. */
const KEYWORDS = {
  header: isolate('snake-level 1'),
  map: isolate('map:'),
  solution: isolate('solution'),
};

function excerpt(text: string): string {
  const characters = Array.from(text);
  const shown = characters.slice(0, QUOTED_LENGTH).join('');
  return isolate(`${shown}${characters.length > QUOTED_LENGTH ? '…' : ''}`);
}

function symbolProblem(symbol: string, column: number): string {
  if (symbol === '\t')
    return $localize`a tab in column ${column}:column: is not a symbol of the map.`;
  const code = `U+${(symbol.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  return UNSEEN.test(symbol)
    ? $localize`the invisible character ${code}:code: in column ${column}:column: is not a symbol of the map.`
    : $localize`“${excerpt(symbol)}:symbol:” in column ${column}:column: is not a symbol of the map.`;
}

function valueProblem(field: string, text: string, accepts: Accepts): string {
  const found = excerpt(text);
  switch (accepts.kind) {
    case 'number': {
      // They are written as the file must have them.
      const [min, max] = accepts.limits;
      return text === ''
        ? $localize`“${field}:field:” needs a whole number from ${min}:min: to ${max}:max:.`
        : $localize`“${field}:field:” needs a whole number from ${min}:min: to ${max}:max:, not “${found}:found:”.`;
    }
    case 'choice': {
      const options = listWithOr(accepts.options.map(isolate));
      return text === ''
        ? $localize`“${field}:field:” takes ${options}:options:.`
        : $localize`“${field}:field:” takes ${options}:options:, not “${found}:found:”.`;
    }
    case 'text':
      return icu(
        $localize`“{field}” can be {count, plural, one {# character} other {# characters}} long at most.`,
        { field, count: accepts.maxLength },
      );
    case 'list':
      return icu(
        $localize`“{field}” can list {count, plural, one {# thing} other {# things}} at most.`,
        { field, count: accepts.maxItems },
      );
    case 'noValue':
      return $localize`“${field}:field:” takes no value, but has “${found}:found:”.`;
    case 'solution':
      return $localize`“${KEYWORDS.solution}:field:” needs a seed, a number of ticks, and then the keys of each snake.`;
  }
}

function lineProblem(problem: LineProblem): string {
  const text = excerpt(problem.text);
  switch (problem.code) {
    case 'notAField':
      return $localize`“${text}:text:” is not of the form “field: value”, and comes before “${KEYWORDS.map}:keyword:”.`;
    case 'unknownField':
      return $localize`a level has no field “${text}:field:”.`;
    case 'repeatedField':
      return $localize`“${text}:field:” is given twice.`;
    case 'unknownSymbol':
      return symbolProblem(problem.text, problem.column);
    case 'badValue':
      return valueProblem(isolate(problem.field), problem.text, problem.accepts);
  }
}

function sizeProblem(size: Size): string {
  const [[narrowest, widest], [lowest, highest]] = [LEVEL_WIDTH.limits, LEVEL_HEIGHT.limits];
  const least = sizeLabel({ width: narrowest, height: lowest });
  const most = sizeLabel({ width: widest, height: highest });
  return $localize`Its map is ${sizeLabel(size)}:size:, and a level can be from ${least}:least: to ${most}:most:.`;
}

export function levelProblemSentence(problem: LevelProblem): string {
  switch (problem.code) {
    case 'empty':
      return $localize`It is empty.`;
    case 'notALevel':
      return $localize`It is neither a level, which starts with “${KEYWORDS.header}:header:”, nor a map of nSnake or GNOME Nibbles.`;
    case 'noMap':
      return $localize`It has no map. In a level, the map’s rows follow a line “${KEYWORDS.map}:keyword:”.`;
    case 'tooLong':
      return icu(
        $localize`It is longer than the {count, plural, one {# character} other {# characters}} that a level can have.`,
        { count: problem.limit },
      );
    case 'newerFormat':
      return $localize`It has format ${problem.format}:format:, and this version of Snake Arcade reads up to ${problem.latest}:latest:. Update the app to open it.`;
    case 'mapSize':
      return sizeProblem(problem);
    case 'cellCount':
      return icu(
        $localize`A map of GNOME Nibbles has {expected, plural, one {# cell} other {# cells}}, and this one has {found}.`,
        { expected: problem.expected, found: problem.found },
      );
    case 'cutOff':
      return $localize`The link was cut off. Ask for the whole of it.`;
    case 'damaged':
      return $localize`The link was changed on its way. Ask for it again.`;
    default:
      return $localize`Line ${problem.line}:line:: ${lineProblem(problem)}:problem:`;
  }
}

const OMISSIONS: Readonly<Record<Omission['code'], string>> = {
  randomWarp: $localize`{count, plural, one {One warp to a random place was} other {# warps to a random place were}} left out.`,
  loneWarp: $localize`{count, plural, one {One warp with no partner was} other {# warps with no partner were}} left out.`,
  extraStart: $localize`{count, plural, one {One extra start was} other {# extra starts were}} left out.`,
};

export function omissionSentence({ code, count }: Omission): string {
  return icu(OMISSIONS[code], { count });
}
