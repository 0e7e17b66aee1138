import fc from 'fast-check';
import { findJsonFault } from './json-fault';

describe('the fault in a JSON text', () => {
  it('is a cut, wherever a text is cut', () => {
    const property = fc.property(fc.jsonValue(), fc.nat(2), (value, indent) => {
      const text = JSON.stringify({ value, name: '\u0001"' }, null, indent);
      const cuts = Array.from({ length: text.length }, (_, length) => text.slice(0, length));
      expect(cuts.filter((cut) => findJsonFault(cut).kind !== 'cutOff')).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('is a cut if zeros fill the rest', () => {
    expect(findJsonFault('{"a":"b\0\0\0')).toEqual({ kind: 'cutOff' });
  });

  const places: [text: string, line: number, column: number][] = [
    ['{"a":1,}', 1, 8],
    ['{"a":1\r\n  "b":2}', 2, 3],
    ['{"a":[1}', 1, 8],
    ['{“a”:1}', 1, 2],
    ['{"a":"b\nc"}', 1, 6],
    ['{"a":1}\n{"a":1}', 2, 1],
    ['{"a":1},', 1, 8],
    ['Backup:\n{"a":1}', 1, 1],
  ];
  for (const [text, line, column] of places) {
    it(`is at ${line}:${column} in ${JSON.stringify(text)}`, () => {
      expect(findJsonFault(text)).toEqual({ kind: 'broken', line, column });
    });
  }

  it('is found after a very long string and in very deep nesting', () => {
    expect(findJsonFault(`["${'a'.repeat(6e6)}" 1]`).kind).toBe('broken');
    expect(findJsonFault('['.repeat(100_000)).kind).toBe('cutOff');
  });
});
