import { TestBed } from '@angular/core/testing';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { fixture, jsonFixture } from '../leaderboard/testing/scores';
import { checkBackup, writeBackup } from './backup-file';
import { backupSections } from './sections';

const BACKUP = 'stored/backup-v1.json';

function openSections(storage: FakeStorage) {
  TestBed.configureTestingModule({ providers: [storage.provider()] });
  const sections = TestBed.runInInjectionContext(backupSections);
  return {
    sections,
    held: async () => JSON.parse(await writeBackup(sections, new Date(0))).sections,
  };
}

/** Later releases may add sections, and members to the settings. */
async function sampleSections() {
  const { sections } = await jsonFixture<{ sections: { scores: object[]; settings: object } }>(
    BACKUP,
  );
  return { ...sections, settings: jasmine.objectContaining(sections.settings) };
}

describe('every kind of stored data', () => {
  it('is restored from a version 1 backup, and only once', async () => {
    const { sections, held } = openSections(new FakeStorage());
    const backup = checkBackup(await fixture(BACKUP), sections);
    await backup.restore();
    await backup.restore();
    expect(await held()).toEqual(jasmine.objectContaining(await sampleSections()));
  });

  it('is read from what version 1 left in localStorage', async () => {
    const stored = await jsonFixture<Record<string, string>>('stored/local-storage-v1.json');
    const { held } = openSections(new FakeStorage(stored));
    const sample = await sampleSections();
    const scores = sample.scores.slice(0, 1);
    expect(await held()).toEqual(jasmine.objectContaining({ ...sample, scores }));
  });
});
