import { seal } from '@engine/replay/codec/envelope';
import * as fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { fatalFlawsOf, warningsOf } from '../flaws';
import { LEVEL_DEFAULTS } from '../model/level';
import { ANY_LEVEL } from '../testing/arbitraries';
import { drawnLevel } from '../testing/drawn-level';
import { decodeLevel, encodeLevel, levelDigest } from './level-code';
import { MAX_LEVEL_CHARACTERS } from './level-problem';
import { writeLevel } from './level-text';
import { readLevel } from './read-level';

const SEEDED = { seed: 2026, numRuns: 300 };
const CLEAN = 'snake-level 1\nname: Two: rooms\ngoal: eat 3\nmap:\n1.#.*\n..#..\n.....\n';

describe('a level’s file', () => {
  it('reads back as the level that was written', () => {
    fc.assert(
      fc.property(ANY_LEVEL, (level) => {
        expect(readLevel(writeLevel(level))).toEqual({ level, omissions: [] });
      }),
      SEEDED,
    );
  });

  it('leaves out what has its default', () => {
    expect(readLevel(CLEAN).level).toEqual({
      ...LEVEL_DEFAULTS,
      name: 'Two: rooms',
      goal: { kind: 'eat', count: 3 },
      rows: ['1.#.*', '..#..', '.....'],
    });
    expect(writeLevel(readLevel(CLEAN).level!)).toBe(CLEAN);
  });

  const AS_SAVED = {
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    'CR alone': CLEAN.replaceAll('\n', '\r'),
    'a byte-order mark': `\uFEFF${CLEAN}`,
    'trailing spaces and tabs': CLEAN.replaceAll('\n', ' \t \n'),
    'ragged rows': CLEAN.replace('..#..\n.....', '..#\n.'),
    'spaces for empty cells': CLEAN.replace('..#..', '  #'),
    'blank lines and comments': `; Mine\n\n${CLEAN.replace('map:', '\n ; here\nmap:\n')}\n\n`,
    'capitals and spaces in the head': CLEAN.replace('goal: eat 3', ' Goal :  EAT   3'),
    'no last line break': CLEAN.trimEnd(),
  };
  for (const [how, text] of Object.entries(AS_SAVED)) {
    it(`reads like a clean one with ${how}`, () =>
      expect(readLevel(text)).toEqual(readLevel(CLEAN)));
  }

  const withField = (line: string) => CLEAN.replace('goal: eat 3', line);
  const WRONG: [string, object][] = [
    [' \n', { code: 'empty' }],
    ['Dear diary', { code: 'notALevel' }],
    [CLEAN.replace('level 1', 'level 2'), { code: 'newerFormat', format: 2 }],
    [CLEAN.replace('map:', ''), { code: 'noMap' }],
    [withField('goal eat 3'), { code: 'notAField', line: 3 }],
    [withField('colour: red'), { code: 'unknownField', line: 3, text: 'colour' }],
    [withField('name: Again'), { code: 'repeatedField', line: 3 }],
    [withField('goal: eat'), { code: 'badValue', line: 3, field: 'eat' }],
    [withField('goal: clear 2'), { code: 'badValue', field: 'clear' }],
    [withField('tick: 12'), { code: 'badValue', accepts: { kind: 'number', limits: [25, 500] } }],
    [withField('rules: lives = 10'), { code: 'badValue', field: 'lives', text: '10' }],
    [withField('rules: maze=box'), { code: 'badValue', field: 'rules', text: 'maze=box' }],
    [withField('stars: coins, coins, coins'), { accepts: { kind: 'list', maxItems: 2 } }],
    [withField('solution: 1 2 jump'), { accepts: { kind: 'solution' } }],
    [CLEAN.replace('..#..', '..#🍎.'), { code: 'unknownSymbol', line: 6, column: 4, text: '🍎' }],
    [CLEAN + '.'.repeat(101), { code: 'mapSize', width: 101, height: 4 }],
    [CLEAN + '.\n'.repeat(68), { code: 'mapSize', width: 5, height: 71 }],
    [CLEAN.padEnd(MAX_LEVEL_CHARACTERS + 1), { code: 'tooLong' }],
  ];
  for (const [text, problem] of WRONG) {
    it(`is refused with ${JSON.stringify(problem)}`, () =>
      expect(readLevel(text).problem).toEqual(jasmine.objectContaining(problem)));
  }
});

describe('a level’s code', () => {
  it('reads back as the level, and ends in a letter or a digit', () => {
    fc.assert(
      fc.property(ANY_LEVEL, (level) => {
        const code = encodeLevel(level);
        expect(code).toMatch(/^[\w.-]+[a-z\d]$/i);
        expect(decodeLevel(code).level).toEqual(level);
      }),
      SEEDED,
    );
  });

  it('leaves a typical 25×16 level 100 characters for the rest of a link of 400', () => {
    const level = drawnLevel(
      `###########...###########
       #.......................#
       #..*.....#.....#.....*..#
       #........#..$..#........#
       #..####..#######..####..#
       #..#.................#..#
       #..#..~~~~.....O..x..#..#
       ....1.~~~~..*............
       ......~~~~.......e.......
       #..#.................#..#
       #..#...j....A........#..#
       #..####..###J###..####..#
       #........#..@..#........#
       #..*.....#######..A..*..#
       #.......................#
       ###########...###########`,
      'name: The old keep; goal: exit 6; stars: coins, seconds 45; rules: edges=wrap; tick: 150',
    );
    expect(encodeLevel(level).length).toBeLessThanOrEqual(300);
  });

  it('tells a code that was cut off from one that was changed or swells without end', () => {
    const code = encodeLevel(readLevel(CLEAN).level!);
    expect(decodeLevel(code.slice(0, -20)).problem?.code).toBe('cutOff');
    expect(decodeLevel(code.replace(/.{4}(?=.{20}$)/, 'AAAA')).problem?.code).toBe('damaged');
    expect(decodeLevel(seal(deflateSync(new Uint8Array(5_000_000)))).problem?.code).toBe('tooLong');
  });

  it('has a digest that ignores the solution, and nothing else', () => {
    const level = readLevel(CLEAN).level!;
    expect(levelDigest({ ...level, solution: { seed: 1, ticks: 1, keys: ['r'] } })).toBe(
      levelDigest(level),
    );
    expect(levelDigest({ ...level, tick: 100 })).not.toBe(levelDigest(level));
  });
});

describe('the readers of levels', () => {
  const NSNAKE = 'name=x\nstart\n#####\n# @ #\n#####\nend\n';
  const NIBBLES = `${'━'.repeat(92)}\n▶R.R${'.'.repeat(88)}\n${`${'.'.repeat(92)}\n`.repeat(64)}`;
  const anyText = fc.string({
    unit: fc.oneof(
      fc.constantFrom(...'\n\r :;=,#1@-'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
  });
  const damaged = fc
    .tuple(
      fc.oneof(ANY_LEVEL.map(writeLevel), fc.constantFrom(NSNAKE, NIBBLES)),
      fc.nat(),
      fc.nat(12),
      anyText,
    )
    .map(([text, place, cut, added]) => {
      const at = place % text.length;
      return text.slice(0, at) + added + text.slice(at + cut);
    });

  it('give a problem, or a level that can be written and examined, for any text', () => {
    fc.assert(
      fc.property(fc.oneof(anyText, damaged, damaged), (text) => {
        for (const { level, problem } of [
          readLevel(text),
          decodeLevel(text),
          decodeLevel(seal(deflateSync(strToU8(text)))),
        ]) {
          expect(!level).toBe(!!problem);
          if (!level) continue;
          expect(readLevel(writeLevel(level)).level).toEqual(level);
          expect(() => [fatalFlawsOf(level), warningsOf(level)]).not.toThrow();
        }
      }),
      SEEDED,
    );
  });

  it('refuse any bytes in a sound envelope', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 600, size: 'max' }), (bytes) => {
        expect(decodeLevel(seal(bytes)).problem).toBeDefined();
      }),
      SEEDED,
    );
  });

  it('get through the longest texts that could make a pattern backtrack', () => {
    for (const piece of [' ', '\r', '1', '=', ' =', 'r', '1r', ',', ';\n', 'start\n']) {
      const filler = piece.repeat(Math.floor((MAX_LEVEL_CHARACTERS - 100) / piece.length));
      for (const field of ['', 'rules: ', 'stars: ', 'solution: 1 1 ', 'map'])
        expect(readLevel(`snake-level 1\n${field}${filler}?\nmap:\n1..`).problem).toBeDefined();
      expect(readLevel(`${filler}?`).problem).toBeDefined();
    }
  });
});
