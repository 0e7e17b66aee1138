/** Says why a file or a link is not a level, and what was left out of another game's map. */
import type { Accepts, LevelProblem, LineProblem } from '@games/snake/level/formats/level-problem';
import type { Omission } from '@games/snake/level/formats/reading';
import { LEVEL_HEIGHT, LEVEL_WIDTH } from '@games/snake/level/model/level';

/** The most of a wrong text that a message repeats. */
const QUOTED_LENGTH = 30;
const UNSEEN = /^[\p{C}\p{Z}\p{M}]$/u;

function quoted(text: string): string {
  const characters = Array.from(text);
  const shown = characters.slice(0, QUOTED_LENGTH).join('');
  return `“${shown}${characters.length > QUOTED_LENGTH ? '…' : ''}”`;
}

function symbolName(symbol: string): string {
  if (symbol === '\t') return 'a tab';
  const code = (symbol.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return UNSEEN.test(symbol) ? `the invisible character U+${code}` : quoted(symbol);
}

function valueProblem(field: string, text: string, accepts: Accepts): string {
  const found = text === '' ? '' : `, not ${quoted(text)}`;
  switch (accepts.kind) {
    case 'number':
      return `“${field}” needs a whole number from ${accepts.limits.join(' to ')}${found}.`;
    case 'choice': {
      const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(accepts.options);
      return `“${field}” takes ${list}${found}.`;
    }
    case 'text':
      return `“${field}” can be ${accepts.maxLength} characters long at most.`;
    case 'list':
      return `“${field}” can list ${accepts.maxItems} things at most.`;
    case 'noValue':
      return `“${field}” takes no value, but has ${quoted(text)}.`;
    case 'solution':
      return '“solution” needs a seed, a number of ticks, and then the keys of each snake.';
  }
}

function lineProblem(problem: LineProblem): string {
  switch (problem.code) {
    case 'notAField':
      return `${quoted(problem.text)} is not of the form “field: value”, and comes before “map:”.`;
    case 'unknownField':
      return `a level has no field ${quoted(problem.text)}.`;
    case 'repeatedField':
      return `${quoted(problem.text)} is given twice.`;
    case 'unknownSymbol':
      return `${symbolName(problem.text)} in column ${problem.column} is not a symbol of the map.`;
    case 'badValue':
      return valueProblem(problem.field, problem.text, problem.accepts);
  }
}

export function levelProblemSentence(problem: LevelProblem): string {
  const [[narrowest, widest], [lowest, highest]] = [LEVEL_WIDTH.limits, LEVEL_HEIGHT.limits];
  switch (problem.code) {
    case 'empty':
      return 'It is empty.';
    case 'notALevel':
      return 'It is neither a level, which starts with “snake-level 1”, nor a map of nSnake or GNOME Nibbles.';
    case 'noMap':
      return 'It has no map. In a level, the map’s rows follow a line “map:”.';
    case 'tooLong':
      return `It is longer than the ${problem.limit.toLocaleString('en-GB')} characters that a level can have.`;
    case 'newerFormat':
      return `It has format ${problem.format}, and this version of Snake Arcade reads up to ${problem.latest}. Update the app to open it.`;
    case 'mapSize':
      return `Its map is ${problem.width}×${problem.height}, and a level can be from ${narrowest}×${lowest} to ${widest}×${highest}.`;
    case 'cellCount':
      return `A map of GNOME Nibbles has ${problem.expected} cells, and this one has ${problem.found}.`;
    case 'cutOff':
      return 'The link was cut off. Ask for the whole of it.';
    case 'damaged':
      return 'The link was changed on its way. Ask for it again.';
    default:
      return `Line ${problem.line}: ${lineProblem(problem)}`;
  }
}

const OMISSIONS: Readonly<Record<Omission['code'], readonly [one: string, several: string]>> = {
  randomWarp: ['warp to a random place was', 'warps to a random place were'],
  loneWarp: ['warp with no partner was', 'warps with no partner were'],
  extraStart: ['extra start was', 'extra starts were'],
};

export function omissionSentence({ code, count }: Omission): string {
  const [one, several] = OMISSIONS[code];
  return count === 1 ? `One ${one} left out.` : `${count} ${several} left out.`;
}
