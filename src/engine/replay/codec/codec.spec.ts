import * as fc from 'fast-check';
import { LogWriter } from '../log-writer';
import { MAX_INPUTS_PER_TICK, MAX_TICKS, type Replay } from '../replay';
import { decodeReplay, encodeReplay } from './codec';
import { MAX_UNPACKED_BYTES, seal, unseal } from './envelope';
import { joined, pack } from './packing';

const HEAD = {
  rules: { game: 'counting', version: 1 },
  address: { mode: 'count', query: { speed: 'fast' } },
  settings: { size: 3 },
  seed: 7,
  autopilot: false,
  ticks: MAX_TICKS,
};
const REPLAY: Replay = {
  ...HEAD,
  log: {
    distinctInputs: ['up', { x: 1 }],
    ticks: [0, 0, 9, MAX_TICKS - 1],
    inputIndexes: [0, 1, 0, 1],
  },
};

const problemOf = async (code: string) => (await decodeReplay(code)).problem;

/** A well sealed code of any content. */
async function codeOf(line: object | string, log: ArrayLike<number> = []) {
  const text =
    typeof line === 'string' ? line : JSON.stringify({ ...HEAD, kinds: ['up'], ...line });
  return seal(await pack(joined([new TextEncoder().encode(`${text}\n`), log])));
}

async function holds<Value>(
  values: fc.Arbitrary<Value>,
  check: (value: Value) => Promise<boolean>,
) {
  await expectAsync(
    fc.assert(fc.asyncProperty(values, check), { seed: 1, numRuns: 200 }),
  ).toBeResolved();
}

describe('the replay codec', () => {
  let code: string;

  beforeAll(async () => (code = await encodeReplay(REPLAY)));

  it('reads back any log that it writes', async () => {
    const entry = fc.record({ tick: fc.nat(MAX_TICKS - 1), input: fc.nat(500) });
    await holds(fc.array(entry, { size: 'medium' }), async (entries) => {
      const writer = new LogWriter();
      writer.add(entries.toSorted((a, b) => a.tick - b.tick));
      const replay = { ...HEAD, log: writer.log };
      const decoded = await decodeReplay(await encodeReplay(replay));
      return JSON.stringify(decoded.replay) === JSON.stringify(replay);
    });
  });

  it('writes only what an address can hold as it is', () => {
    expect(encodeURIComponent(code)).toBe(code);
  });

  it('ends every code in a letter or digit, and gives the same replay the same code', async () => {
    let paddedCodes = 0;
    for (let seed = 0; seed < 600; seed++) {
      const replay = { ...REPLAY, seed, log: { ...REPLAY.log, ticks: [0, 0, 9, 9 + seed * 997] } };
      const written = await encodeReplay(replay);
      expect(written).toMatch(/^1\..*[a-z\d]$/i);
      expect(await encodeReplay(replay)).toBe(written);
      expect(await decodeReplay(written)).toEqual({ replay });
      if (unseal(written)[0] === 0) paddedCodes++;
    }
    expect(paddedCodes).toBeGreaterThan(0);
  });

  it('reads a code that mail has wrapped, or that ends a sentence', async () => {
    expect(await decodeReplay(`${code.replace(/.{40}/g, '$&\r\n')}).`)).toEqual({ replay: REPLAY });
  });

  it('says that a code is cut off, wherever the cut is', async () => {
    for (let length = 1; length < code.length; length++) {
      expect((await problemOf(code.slice(0, length)))?.code).toMatch(/^cutOff/);
    }
  });

  it('says that a code is damaged, whichever of its bytes was changed', async () => {
    for (let at = code.lastIndexOf('.') + 1; at < code.length; at++) {
      const changed = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
      expect(await problemOf(changed)).toEqual({ code: 'badChecksum' });
    }
  });

  it('names a newer format', async () => {
    expect(await problemOf(`2${code.slice(1)}`)).toEqual({
      code: 'newerFormat',
      format: 2,
      latest: 1,
    });
  });

  it('refuses too many ticks, both ways', async () => {
    const problem = { code: 'tooManyTicks', limit: 2_000_000 } as const;
    expect(await problemOf(await codeOf({ ticks: MAX_TICKS + 1 }))).toEqual(problem);
    const tooLong = encodeReplay({ ...REPLAY, ticks: MAX_TICKS + 1 });
    await expectAsync(tooLong).toBeRejectedWith(jasmine.objectContaining({ problem }));
  });

  it('stops unpacking at the size limit, before it comes to damage further on', async () => {
    const packed = await pack(new Uint8Array(3 * MAX_UNPACKED_BYTES));
    expect(await problemOf(seal(packed.subarray(0, -10)))).toEqual({
      code: 'tooLarge',
      limitMiB: 4,
    });
  });

  it('refuses a crowd of inputs in one tick', async () => {
    const withInputs = async (count: number) => problemOf(await codeOf({}, new Uint8Array(count)));
    expect(await withInputs(MAX_INPUTS_PER_TICK)).toBeUndefined();
    expect(await withInputs(MAX_INPUTS_PER_TICK + 1)).toEqual({
      code: 'tooManyInputs',
      limit: 1000,
    });
  });

  it('refuses inputs after the end, and settings that are nested without end', async () => {
    expect(await problemOf(await codeOf({ ticks: 5 }, [5]))).toEqual({ code: 'inputOutsideRun' });
    const nested = '['.repeat(50_000) + ']'.repeat(50_000);
    const line = JSON.stringify({ ...HEAD, kinds: [], settings: 'X' }).replace('"X"', nested);
    expect(await problemOf(await codeOf(line))).toEqual({ code: 'badHeader' });
  });

  it('drops a score that a code states', async () => {
    const { replay } = await decodeReplay(await codeOf({ score: 999 }));
    expect(Object.keys(replay!)).not.toContain('score');
  });

  describe('answers, and never throws, for', () => {
    const answers = async (text: string) => {
      const { replay, problem } = await decodeReplay(text);
      return !!replay !== !!problem;
    };

    it('any text', () => holds(fc.string({ unit: 'binary', size: 'medium' }), answers));

    it('any edit of a real code', () =>
      holds(fc.tuple(fc.nat(code.length), fc.nat(4), fc.string()), ([at, cut, added]) =>
        answers(code.slice(0, at) + added + code.slice(at + cut)),
      ));

    it('any bytes in a sound envelope', () =>
      holds(fc.uint8Array({ size: 'medium' }), (bytes) => answers(seal(bytes))));

    it('any value in the description, with any bytes for a log', () => {
      const member = fc.constantFrom(...Object.keys(HEAD), 'kinds', 'other');
      return holds(fc.tuple(member, fc.jsonValue(), fc.uint8Array()), async ([name, value, log]) =>
        answers(await codeOf({ [name]: value }, log)),
      );
    });
  });
});
