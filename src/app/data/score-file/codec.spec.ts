import { fixture, records } from '../leaderboard/testing/scores';
import { decodeRecords, encodeRecords } from './codec';

describe('the score file’s bytes', () => {
  it('are a length, the name in UTF-16 and the points, all big-endian', () => {
    expect([...encodeRecords(records(['Al', 300]))]).toEqual([2, 0, 0x41, 0, 0x6c, 0, 0, 1, 0x2c]);
  });

  for (const sample of ['top-ten', 'appended-unsorted', 'scripts', 'extremes', 'empty']) {
    it(`are the same as Java wrote for ${sample}.bin`, async () => {
      const bytes = await fixture(`score-files/${sample}.bin`);
      expect(encodeRecords(decodeRecords(bytes).records)).toEqual(bytes);
    });
  }

  it('keep half a surrogate pair and a byte-order mark as they are', () => {
    const odd = records(['\ufeffa\ud83d', 1]);
    expect(decodeRecords(encodeRecords(odd)).records).toEqual(odd);
  });

  it('are read up to a record with negative points', () => {
    const bytes = encodeRecords(records(['Al', 1], ['Bo', -1], ['Cy', 2]));
    expect(decodeRecords(bytes)).toEqual({ records: records(['Al', 1]), end: 9 });
  });
});
