import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import fc from 'fast-check';
import * as v from 'valibot';
import { describeFileError, FileError } from '../files/file-problem';
import { BOARD, fixture, listOf, openLeaderboard, SEEDED } from '../leaderboard/testing/scores';
import { checkBackup, writeBackup } from './backup-file';
import { backupSection, type BackupSection, type SectionOptions } from './backup-section';
import { countNews, restoreSections } from './restore';
import { nameSection, scoresSection } from './scores-section';

const utf8 = (text: string) => new TextEncoder().encode(text);
const utf16 = (text: string) =>
  new Uint8Array(Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0)).buffer);
const swapped = (bytes: Uint8Array) => bytes.map((_, at) => bytes[at ^ 1]!);

function refusalOf(action: () => unknown) {
  try {
    return void action();
  } catch (error) {
    return describeFileError({ name: 'backup.json' }, error);
  }
}

function openBrowser() {
  const storage = new FakeStorage();
  const leaderboard = openLeaderboard(storage);
  const sections = [scoresSection(leaderboard), nameSection(leaderboard)];
  return {
    storage,
    leaderboard,
    save: async () => (await writeBackup(sections, new Date(0))).text,
    restore: (bytes: Uint8Array) => restoreSections(checkBackup(bytes, sections).sections),
    check: (bytes: Uint8Array) => checkBackup(bytes, sections),
  };
}

describe('a backup', () => {
  let sample: string;
  const indented = () => JSON.stringify(JSON.parse(sample), null, '\t');

  beforeAll(async () => {
    sample = new TextDecoder().decode(await fixture('stored/backup-v1.json'));
  });

  const savedAs = {
    'as version 1 wrote it': () => utf8(sample),
    'with a byte-order mark, indentation and CRLF': () =>
      utf8(`\ufeff${indented().replaceAll('\n', '\r\n')}`),
    'in UTF-16': () => utf16(`\ufeff${indented()}`),
    'in big-endian UTF-16': () => swapped(utf16(`\ufeff${indented()}`)),
    'in UTF-16 without a mark': () => utf16(indented()),
  };
  for (const [how, bytes] of Object.entries(savedAs)) {
    it(`opens ${how}`, async () => {
      const { restore, leaderboard } = openBrowser();
      await restore(bytes());
      expect(listOf(leaderboard, 'classic-fast')).toEqual([
        ['Żmija', 300],
        ['🐍go', 20],
        ['Player', 20],
      ]);
      expect(leaderboard.lastName.value()).toBe('Żmija');
    });
  }

  it('is written in ASCII, with every board, listed by this release or not', async () => {
    const { restore, save } = openBrowser();
    await restore(utf8(sample));
    const saved = await save();
    expect(saved).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(saved).sections.scores).toEqual(JSON.parse(sample).sections.scores);
  });

  it('is merged with the scores and the name that are here', async () => {
    const [here, there] = [openBrowser(), openBrowser()];
    for (const [{ leaderboard }, name, points] of [
      [here, 'Al', 3],
      [there, 'Bo', 5],
    ] as const) {
      leaderboard.record(BOARD, { id: name, points });
      leaderboard.rename(BOARD, name, name);
    }
    await here.restore(utf8(await there.save()));
    expect(listOf(here.leaderboard)).toEqual([
      ['Bo', 5],
      ['Al', 3],
    ]);
    expect(here.leaderboard.lastName.value()).toBe('Al');
  });

  it('opens without a section, and names those that it does not know', () => {
    const file = utf8('{"format":"snake-arcade-backup","version":1,"sections":{"pets":[]}}');
    expect(openBrowser().check(file).unknownKeys).toEqual(['pets']);
  });

  describe('with a part that fails', () => {
    const SAVED = { isSaved: true, undo: () => true };
    const section = (key: string, changes: Partial<SectionOptions<number, number>> = {}) =>
      backupSection({
        key,
        schema: v.number(),
        read: () => Promise.resolve({ data: 7, isComplete: true }),
        countNew: (data) => Promise.resolve(data),
        restore: () => Promise.resolve(SAVED),
        ...changes,
      });
    const fail = () => Promise.reject(new Error('The connection is closed'));
    const roundTrip = async (sections: BackupSection[]) =>
      checkBackup(utf8((await writeBackup(sections, new Date(5))).text), sections);

    it('holds what could be read, and says inside what could not', async () => {
      const backup = await roundTrip([
        section('whole'),
        section('partial', { read: () => ({ data: 1, isComplete: false }) }),
        section('unread', { read: fail }),
      ]);
      expect(backup.sections.map(({ key }) => key)).toEqual(['whole', 'partial']);
      expect([backup.created, backup.incompleteKeys]).toEqual([5, ['partial', 'unread']]);
    });

    it('does not take a failed comparison for nothing new', async () => {
      const { sections } = await roundTrip([section('a', { countNew: fail }), section('b')]);
      expect(await countNews(sections)).toEqual([
        { key: 'a', count: null },
        { key: 'b', count: 7 },
      ]);
    });

    it('restores the other parts, and names those that were not saved', async () => {
      const { sections } = await roundTrip([
        section('broken', { restore: fail }),
        section('held', { restore: () => ({ ...SAVED, isSaved: false }) }),
        section('whole'),
      ]);
      const { change, unsavedKeys } = await restoreSections(sections);
      expect([change.isSaved, unsavedKeys]).toEqual([false, ['broken', 'held']]);
    });
  });

  it('opens with a date that is none', () => {
    const undated = sample.replace(/"created":"[^"]*"/, '"created":"soon"');
    expect(openBrowser().check(utf8(undated)).created).toBeNull();
  });

  const refusals = {
    'is empty': () => '',
    'is not a Snake Arcade backup': () => '{"scores":[]}',
    'cut off': () => sample.slice(0, -20),
    'broken at line 1, column 45': () => sample.replace('"version":1,', '"version":1,,'),
    'version 2 backup from a newer': () => sample.replace('"version":1', '"version":2'),
    'version is missing': () => sample.replace('"version":1,', ''),
    'sections are missing': () => sample.replace('"sections"', '"other"'),
    'scores.1.entries.0.points': () => sample.replace('"points":7', '"points":-7'),
    'scores.0.entries is': () =>
      sample.replace(/"id":"file[^"]*"/, '"id":"a07b3e5d9c1f2468ace01357"'),
    playerName: () => sample.replace(/"playerName":"[^"]*"/, '"playerName":5'),
  };
  for (const [reason, text] of Object.entries(refusals)) {
    it(`is refused whole with “${reason}”`, () => {
      const { check, storage } = openBrowser();
      expect(refusalOf(() => check(utf8(text())))).toMatch(reason);
      expect(storage.items.size).toBe(0);
    });
  }

  it('either restores to lists that open again or is refused, whichever byte is altered', async () => {
    const property = fc.asyncProperty(fc.nat(sample.length - 1), fc.nat(255), async (at, byte) => {
      const { restore, leaderboard, storage } = openBrowser();
      try {
        await restore(utf8(sample).with(at, byte));
      } catch (error) {
        expect(error).toBeInstanceOf(FileError);
        expect(storage.items.size).toBe(0);
      }
      expect(listOf(openLeaderboard(storage), 'classic-fast')).toEqual(
        listOf(leaderboard, 'classic-fast'),
      );
    });
    await fc.assert(property, SEEDED);
  });
});
