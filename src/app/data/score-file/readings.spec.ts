import { range } from '@engine/lists';
import fc from 'fast-check';
import {
  fixture,
  jsonFixture,
  pairs,
  records,
  SEEDED,
  validNames,
  type Pair,
} from '../leaderboard/testing/scores';
import { encodeRecords } from './codec';
import { isBlank } from './evidence';
import { readScoreFile } from './readings';

const utf8 = (text: string) => new TextEncoder().encode(text);
const utf16le = (text: string) =>
  new Uint8Array(Uint16Array.from(text, (c) => c.charCodeAt(0)).buffer);

/** A file's outcome and its likeliest records, in the terms of `expected.json`. */
async function read(bytes: Uint8Array) {
  const content = await readScoreFile(bytes);
  if (content.kind === 'empty') return { outcome: 'read', records: [] };
  if (content.kind === 'foreign') return { outcome: 'refused', records: [] };
  if (content.kind === 'cutInFirstRecord') return { outcome: 'cut off', records: [] };
  const { records, end } = content.readings[0]!;
  const outcome = content.kind === 'whole' ? 'read' : `damaged from byte ${end}`;
  return { outcome, records: pairs(records) };
}

function oneByteFile(list: Pair[], order: 'big' | 'little') {
  return Uint8Array.from(
    list.flatMap(([name, points]) => {
      const little = [...new Uint8Array(Int32Array.of(points).buffer)];
      return [utf8(name).length, ...utf8(name), ...(order === 'big' ? little.reverse() : little)];
    }),
  );
}

describe('reading a score file', () => {
  it('gives what is expected of every sample', async () => {
    const expected = await jsonFixture<Record<string, Awaited<ReturnType<typeof read>>>>(
      'score-files/expected.json',
    );
    expect(Object.keys(expected)).toHaveSize(13);
    for (const [name, { outcome, records }] of Object.entries(expected)) {
      expect(await read(await fixture(`score-files/${name}`)))
        .withContext(name)
        .toEqual({ outcome, records });
    }
  });

  for (const order of ['big', 'little'] as const) {
    it(`offers the right reading of any UTF-8 file with ${order}-endian points`, async () => {
      const names = validNames.filter(
        (name) => utf8(name).length < 256 && !name.startsWith('\ufeff'),
      );
      const lists = fc.array(fc.tuple(names, fc.nat(2 ** 24 - 1)), { minLength: 1, maxLength: 15 });
      const property = fc.asyncProperty(lists, async (list) => {
        const content = await readScoreFile(oneByteFile(list, order));
        const offered = content.kind === 'whole' ? content.readings : [];
        expect(offered.map((reading) => pairs(reading.records))).toContain(list);
      });
      await fc.assert(property, SEEDED);
    });
  }

  it('offers every reading that fits, the preferred one first', async () => {
    const content = await readScoreFile(oneByteFile([['Al', 256]], 'big'));
    const offered = content.kind === 'whole' ? content.readings : [];
    expect(offered.map((reading) => pairs(reading.records))).toEqual([
      [['Al', 256]],
      [['Al', 65536]],
    ]);
  });

  it('takes all names for Windows-1250 if one is not UTF-8, even those that could be', async () => {
    const bytes = Uint8Array.of(4, 0x4b, 0x52, 0xd3, 0xa3, 0, 0, 0, 9, 1, 0xaf, 0, 0, 0, 8);
    expect((await read(bytes)).records).toEqual([
      ['KRÓŁ', 9],
      ['Ż', 8],
    ]);
  });

  it('reads the app’s own format with large points in a name of no Latin letters', async () => {
    const list: Pair[] = [['蛇', 2 ** 31 - 1]];
    expect(await read(encodeRecords(records(...list)))).toEqual({ outcome: 'read', records: list });
  });

  for (const sample of ['top-ten', 'little-endian', 'one-byte', 'one-byte-windows-1250']) {
    it(`finds the whole records of ${sample}.bin wherever its last one is cut`, async () => {
      const bytes = await fixture(`score-files/${sample}.bin`);
      const whole = (await read(bytes)).records.slice(0, -1);
      for (const missing of [1, 2, 3, 4, 5, 6]) {
        const cut = await read(bytes.subarray(0, -missing));
        expect(cut.outcome).toContain('damaged');
        expect(cut.records).toEqual(whole);
      }
    });
  }

  for (const sample of ['top-ten', 'little-endian', 'one-byte', 'scripts', 'one-byte-utf8']) {
    it(`finds ${sample}.bin cut off wherever its first record is cut`, async () => {
      const bytes = await fixture(`score-files/${sample}.bin`);
      const firstEnd = 1 + bytes[0]! * (sample.startsWith('one-byte') ? 1 : 2) + 4;
      for (let length = 1; length < firstEnd; length++) {
        expect((await read(bytes.subarray(0, length))).outcome)
          .withContext(`${length} bytes`)
          .toBe('cut off');
      }
    });
  }

  it('finds a cut in a first record that also reads as text', async () => {
    const bytes = encodeRecords(records(['Sidewinder', 5]));
    expect((await read(bytes.subarray(0, 10))).outcome).toBe('cut off');
  });

  it('refuses zeros of any length, alone or around the few bytes of another format', async () => {
    const headers = ['', 'SQLite format 3\0\x10\0\x01\x01', '\0\0\0\x01', 'notes.txt'];
    const files = range(40).flatMap((extra) => [
      new Uint8Array(extra + 1),
      ...headers.map((header) => Uint8Array.of(...utf8(header), ...new Uint8Array(1000 + extra))),
      new Uint8Array(1000 + extra).with(-1, 7),
    ]);
    const results = await Promise.all(files.map(read));
    expect(results.filter(({ outcome }) => outcome !== 'refused')).toEqual([]);
  });

  it('reads a list that is filled up with blank places, but not a long tail of zeros', async () => {
    const withZeros = (count: number) =>
      read(Uint8Array.of(...oneByteFile([['Viper', 7]], 'big'), ...new Uint8Array(count)));
    expect((await withZeros(9 * 5)).records).toHaveSize(10);
    expect(await withZeros(4000)).toEqual({
      outcome: 'damaged from byte 10',
      records: [['Viper', 7]],
    });
  });

  it('reads any top ten that the app exports, with empty names and no points too', async () => {
    const name = fc.oneof(fc.constantFrom('', '', 'A\tB'), validNames);
    const points = fc.oneof(fc.constant(0), fc.nat(500), fc.nat(2 ** 31 - 1));
    const lists = fc
      .array(fc.tuple(name, points), { maxLength: 10 })
      .map((list) => records(...list.toSorted((a, b) => b[1] - a[1])))
      .filter((list) => !list.every(isBlank));
    const property = fc.asyncProperty(lists, async (list) => {
      expect((await read(encodeRecords(list))).outcome).toBe('read');
    });
    await fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  it('reports a line ending that an editor added as damage after every record', async () => {
    const bytes = await fixture('score-files/top-ten.bin');
    expect(await read(Uint8Array.of(...bytes, 13, 10))).toEqual({
      outcome: 'damaged from byte 140',
      records: (await read(bytes)).records,
    });
  });

  it('refuses text of any length, even where it would fill whole records', async () => {
    const text = JSON.stringify(range(60).map((points) => ({ name: 'Viper', points })));
    const files = range(800)
      .map((length) => text.slice(0, length + 1))
      .flatMap((part) => [utf8(part), utf8(`\ufeff${part}`), utf16le(`\ufeff${part}`)]);
    const results = await Promise.all(files.map(read));
    expect(results.filter(({ outcome }) => outcome !== 'refused')).toEqual([]);
  });

  for (const type of ['image/png', 'image/jpeg', 'image/webp']) {
    it(`refuses an ${type}`, async () => {
      const canvas = new OffscreenCanvas(64, 64);
      canvas.getContext('2d')!.fillText('Snake', 8, 32);
      const picture = await (await canvas.convertToBlob({ type })).arrayBuffer();
      expect((await read(new Uint8Array(picture))).outcome).toBe('refused');
    });
  }

  it('lets other tasks run while it reads a large file', async () => {
    const otherTask = jasmine.createSpy();
    setTimeout(otherTask);
    const { records } = await read(new Uint8Array(5 * 20_000).map((_, at) => Number(at % 5 === 4)));
    expect(records).toHaveSize(20_000);
    expect(otherTask).toHaveBeenCalled();
  });

  it('ends without throwing on any bytes, and offers only records that can be stored', async () => {
    const byte = fc.oneof(fc.nat(255), fc.nat(3), fc.constant(0));
    const property = fc.asyncProperty(
      fc.array(byte, { maxLength: 80, size: 'max' }),
      async (bytes) =>
        (await read(Uint8Array.from(bytes))).records.every(
          ([name, points]) => name.length < 256 && points >= 0 && points < 2 ** 31,
        ),
    );
    expect((await fc.check(property, { ...SEEDED, numRuns: 3000 })).counterexample).toBeNull();
  });
});
