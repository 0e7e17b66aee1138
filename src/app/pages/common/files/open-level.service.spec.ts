import { TestBed } from '@angular/core/testing';
import { provideRouter, Router } from '@angular/router';
import { records } from '@app/data/leaderboard/testing/scores';
import { levelOf } from '@app/data/levels/saved-level';
import { SavedLevelsService } from '@app/data/levels/saved-levels.service';
import { encodeRecords } from '@app/data/score-file/codec';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { declaredKindOf } from './file-kind';
import { OpenFileService } from './open-file.service';

const LEVEL = 'snake-level 1\nname: Żmija\nmap:\n1.*\n...\n..#\n';
const NSNAKE = 'name = Two rooms\nstart\n#####\n#@ @#\n#####\nend\n';
const NIBBLES = '▶Q'.padEnd(92 * 66, '.');

const utf16 = (text: string) =>
  Uint16Array.from(`\ufeff${text}`.split(''), (unit) => unit.charCodeAt(0));

describe('opening a level’s file', () => {
  let said: string;

  const saved = () => TestBed.inject(SavedLevelsService).all().map(levelOf);
  async function open(content: BlobPart | File, wanted: 'level' | 'any' = 'any') {
    const file = content instanceof File ? content : new File([content], 'cave.gnl');
    await TestBed.inject(OpenFileService).open(file, wanted);
    return said;
  }

  beforeEach(() => {
    const say = (message: string) => (said = message);
    TestBed.configureTestingModule({
      providers: [
        provideRouter([]),
        new FakeStorage().provider(),
        { provide: FeedbackService, useValue: { problem: say, done: say, brief: say } },
      ],
    });
    spyOn(TestBed.inject(Router), 'navigate').and.resolveTo(true);
  });

  it('reads the same level however an editor saved it', async () => {
    const windows = LEVEL.replaceAll('\n', ' \r\n');
    for (const content of [LEVEL, `\ufeff${windows}`, utf16(windows), LEVEL.replace('...', '.')])
      expect(await open(content)).toBe('Opened “Żmija”.');
    expect(saved().map(({ rows }) => rows)).toEqual([['1.*', '...', '..#']]);
  });

  it('knows other games’ maps by their content, and says what was left out', async () => {
    expect(await open(NSNAKE)).toBe('Opened “Two rooms”. One extra start was left out.');
    expect(await open(utf16(NIBBLES))).toBe(
      'Opened “cave”. One warp to a random place was left out.',
    );
  });

  it('names the line and the cause, and changes nothing', async () => {
    expect(await open(LEVEL.replace('..#', '.?#'))).toBe(
      '“cave.gnl” cannot be opened. Line 6: “?” in column 2 is not a symbol of the map. Nothing was changed.',
    );
    expect(await open('Dear Al', 'level')).toContain('It is neither a level');
    expect(await open(new Uint8Array([0xc3, 0x28]), 'level')).toContain('is not valid UTF-8');
    expect(saved()).toEqual([]);
    expect(TestBed.inject(Router).navigate).not.toHaveBeenCalled();
  });

  it('refuses one that is too large without reading it', async () => {
    const file = new File([LEVEL, '.'.repeat(2 ** 20)], 'large');
    const read = spyOn(file, 'arrayBuffer');
    expect(await open(file)).toContain('is larger than the limit of 1 MiB.');
    expect(read).not.toHaveBeenCalled();
  });

  it('is not misled by names', async () => {
    const kindOf = (content: BlobPart) => declaredKindOf(new Blob([content]));
    expect(await kindOf(LEVEL.replace('Żmija', '#/watch?run=1'))).toBe('level');
    expect(await kindOf(encodeRecords(records(['a'.repeat(255), 5])))).toBeUndefined();
  });
});
