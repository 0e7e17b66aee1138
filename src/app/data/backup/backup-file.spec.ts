import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import fc from 'fast-check';
import * as v from 'valibot';
import { describeFileError, FileError } from '../files/file-problem';
import { BOARD, fixture, listOf, openLeaderboard, SEEDED } from '../leaderboard/testing/scores';
import { checkBackup, writeBackup } from './backup-file';
import { backupSection } from './backup-section';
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
    save: () => writeBackup(sections, new Date(0)),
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
      const { check, leaderboard } = openBrowser();
      await check(bytes()).restore();
      expect(listOf(leaderboard, 'classic-fast')).toEqual([
        ['Żmija', 300],
        ['🐍go', 20],
        ['Player', 20],
      ]);
      expect(leaderboard.lastName.value()).toBe('Żmija');
    });
  }

  it('is written in ASCII, with every board, listed by this release or not', async () => {
    const { check, save } = openBrowser();
    await check(utf8(sample)).restore();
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
    await here.check(utf8(await there.save())).restore();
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

  it('waits for sections that work asynchronously', async () => {
    const restored: number[] = [];
    const slow = backupSection({
      key: 'slow',
      schema: v.number(),
      read: () => Promise.resolve(7),
      restore: async (data) =>
        void restored.push(await new Promise((done) => setTimeout(done, 0, data))),
    });
    await checkBackup(utf8(await writeBackup([slow], new Date(0))), [slow]).restore();
    expect(restored).toEqual([7]);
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
      const { check, leaderboard, storage } = openBrowser();
      try {
        await check(utf8(sample).with(at, byte)).restore();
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
