import { TestBed } from '@angular/core/testing';
import { provideRouter, Router } from '@angular/router';
import { BackupService } from '@app/data/backup/backup.service';
import { fixture, records } from '@app/data/leaderboard/testing/scores';
import { encodeRecords } from '@app/data/score-file/codec';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { ScoreFileService } from '../score-import/score-file.service';
import { OpenFileService } from './open-file.service';

const WAYS_IN = ['scores', 'replay', 'backup', 'any'] as const;
const text = async (path: string) => new TextDecoder().decode(await fixture(path));

describe('opening a file', () => {
  let outcomes: string[];

  /** Where a file goes, or what the player is told. */
  async function open(content: BlobPart | File, wanted: (typeof WAYS_IN)[number]) {
    outcomes = [];
    const file = content instanceof File ? content : new File([content], 'x.snakereplay');
    await TestBed.inject(OpenFileService).open(file, wanted);
    return outcomes.join();
  }

  beforeEach(() => {
    const note = (outcome: string) => Promise.resolve(outcomes.push(outcome) > 0);
    TestBed.configureTestingModule({
      providers: [
        provideRouter([]),
        { provide: BackupService, useValue: { restore: () => note('backup') } },
        { provide: ScoreFileService, useValue: { import: () => note('scores') } },
        { provide: FeedbackService, useValue: { problem: note, dismiss: () => undefined } },
      ],
    });
    spyOn(TestBed.inject(Router), 'navigate').and.callFake(() => note('replay'));
  });

  for (const wanted of WAYS_IN) {
    it(`takes each kind to its place when “${wanted}” was asked for`, async () => {
      expect(await open(await fixture('score-files/top-ten.bin'), wanted)).toBe('scores');
      expect(await open(await fixture('replays/classic-v1.snakereplay'), wanted)).toBe('replay');
      expect(await open(await fixture('stored/backup-v1.json'), wanted)).toBe('backup');
    });

    it(`names the damage in each kind when “${wanted}” was asked for`, async () => {
      const start = async (path: string, length: number) => (await fixture(path)).slice(0, length);
      expect(await open(await start('score-files/top-ten.bin', 7), wanted)).toContain(
        'is cut off at byte 7',
      );
      expect(await open(await start('replays/classic-v1.snakereplay', 99), wanted)).toContain(
        'This replay is cut off',
      );
      expect(await open(await start('stored/backup-v1.json', 20), wanted)).toBe('backup');
    });
  }

  const refusals = {
    scores: 'is not a score file.',
    replay: 'is not a Snake Arcade replay.',
    backup: 'is not a Snake Arcade backup.',
    any: 'is not a score file, a replay, a level or a backup.',
  };
  for (const wanted of WAYS_IN) {
    it(`says once that another file ${refusals[wanted]}`, async () => {
      expect(await open(new Uint8Array(110), wanted)).toBe(
        `“x.snakereplay” ${refusals[wanted]} Nothing was changed.`,
      );
    });
  }

  it('knows a large backup whose format comes last, also in UTF-16', async () => {
    const backup = JSON.stringify({ sections: 'x'.repeat(2 ** 21), format: 'snake-arcade-backup' });
    expect(await open(backup, 'scores')).toBe('backup');
    const utf16 = Uint16Array.from(`\ufeff${backup}`, (unit) => unit.charCodeAt(0));
    expect(await open(utf16, 'scores')).toBe('backup');
  });

  it('is not misled by a player’s name', async () => {
    for (const name of ['Snake Arcade replay', '"snake-arcade-backup"']) {
      expect(await open(encodeRecords(records([name, 5])), 'any')).toBe('scores');
    }
  });

  it('refuses a large file without reading it whole', async () => {
    const replay = await text('replays/classic-v1.snakereplay');
    const limits = { 'limit of 12 MiB': replay, 'limit of 1 MiB': 'A film' };
    for (const [limit, start] of Object.entries(limits)) {
      const file = new File([start, new Uint8Array(13 * 2 ** 20)], 'large');
      const read = spyOn(file, 'arrayBuffer');
      expect(await open(file, 'any')).toContain(limit);
      expect(read).not.toHaveBeenCalled();
    }
  });
});
