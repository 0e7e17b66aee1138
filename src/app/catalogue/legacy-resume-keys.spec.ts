import { jsonFixture } from '@app/data/leaderboard/testing/scores';
import { resumeKeyOf } from '@app/data/runs/run-save';
import { migratedResumeKey } from '@app/data/runs/version-1';
import type { Address } from '@engine/replay/replay';
import { gameAt } from './game-at';

describe('a resume key of version 1', () => {
  let samples: { address: Address; slot: string }[];

  beforeAll(async () => (samples = await jsonFixture('stored/resume-keys-v1.json')));

  for (const kind of ['play', 'daily', 'race']) {
    it(`for “${kind}” becomes the key that its address has today, in every mode`, async () => {
      for (const { address, slot } of samples) {
        const { normalisedAddress } = await gameAt(address);
        expect(migratedResumeKey(slot.replace('play', kind))).toBe(
          resumeKeyOf(kind, normalisedAddress),
        );
      }
    });
  }

  it('is the only kind of key that is changed', () => {
    const others = ['', 'play/classic?speed=fast', '["cut', '[1,2,3]'];
    expect(others.map(migratedResumeKey)).toEqual(others);
  });
});
