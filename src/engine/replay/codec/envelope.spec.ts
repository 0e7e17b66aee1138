import * as fc from 'fast-check';
import { ReplayError } from '../replay-problem';
import { canonicalCode, seal, unseal } from './envelope';

const BYTES = Uint8Array.from({ length: 150 }, (_, index) => (index * 89 + 7) % 251);
const CODE = seal(BYTES);
const TAILS = [
  '*',
  '**',
  '”',
  '_',
  ').',
  ' thanks',
  '” he said',
  '?utm_source=x',
  '&fbclid=IwAR0-x_y',
  '%',
  '%E2%80',
  '\n\n-- \nAl',
];

const wrapped = (code: string, width: number, lineBreak: string) =>
  code.replace(new RegExp(`.{${width}}`, 'g'), (line) => line + lineBreak);

function problemOf(text: string) {
  try {
    return void unseal(text);
  } catch (error) {
    if (error instanceof ReplayError) return error.problem;
    throw error;
  }
}

describe('a code as it arrives', () => {
  it('is found before any tail', () => {
    const tails = fc.oneof(fc.constantFrom(...TAILS), fc.string({ unit: 'binary' }), fc.string());
    const isFound = (tail: string) => canonicalCode(CODE + tail) === CODE;
    expect(fc.check(fc.property(tails, isFound), { seed: 1, numRuns: 500 }).failed).toBeFalse();
  });

  for (const lineBreak of ['\r\n', '\n> ', '\n>> ', '\n> > ', '%0A%3E%20', '\u200b', '%C2%A0']) {
    it(`is found when ${JSON.stringify(lineBreak)} breaks its lines, at any width`, () => {
      for (let width = 1; width < 80; width++) {
        expect(canonicalCode(`${wrapped(CODE, width, lineBreak)} thanks`)).toBe(CODE);
      }
    });
  }

  it('gets back the underscores and hyphens that were dropped from its end', () => {
    const endings = { A_: [0, 0, 63], __: [0, 15, 255], ____: [255, 255, 255], '_-': [0, 15, 254] };
    for (const [ending, lastBytes] of Object.entries(endings)) {
      const code = seal(Uint8Array.of(...BYTES, ...lastBytes));
      expect(code.endsWith(ending)).toBeTrue();
      for (const tail of ['', ...TAILS]) {
        expect(canonicalCode(code.replace(/[_-]+$/, '') + tail)).toBe(code);
      }
    }
  });

  it('is cut off, with the right count, whatever follows the cut', () => {
    for (const missing of [1, 3, 6, 11, 60]) {
      for (const tail of TAILS.filter((text) => !/^[_\n]|%E2/.test(text))) {
        expect(problemOf(wrapped(CODE.slice(0, -missing), 50, '\n> ') + tail))
          .withContext(`${missing} missing before ${tail}`)
          .toEqual({ code: 'cutOff', found: 200 - missing, expected: 200 });
      }
    }
  });

  it('is altered, whatever took the place of a character and whatever follows', () => {
    for (const character of ['A', '!', 'é']) {
      const altered = `${CODE.slice(0, 40)}${character}${CODE.slice(41)}`;
      for (const tail of ['', ...TAILS]) {
        expect(problemOf(wrapped(altered, 50, '\n> ') + tail)).toEqual({ code: 'badChecksum' });
      }
    }
  });
});
