import { TestBed } from '@angular/core/testing';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { checkBackup, writeBackup } from '../backup/backup-file';
import { countNews, restoreSections } from '../backup/restore';
import { backupSections } from '../backup/sections';
import type { Entry, League, Ranking } from './league';
import { withEntries, withoutName } from './league-edits';
import { LeaguesService } from './leagues.service';
import { standingsOf } from './standings';

const entry = (name: string, score: number, ms = 0, isWon = false): Entry => ({
  ...{ name, score, ms, isWon },
  ...{ digest: `${name}${score}`, code: `code of ${name} ${score}` },
});
const league = (entries: Entry[], ranking: Ranking = 'score'): League => ({
  ...{ title: '3b', created: 0, game: 'Classic', address: { mode: 'classic', query: {} } },
  ...{ seed: 7, ranking, entries },
});
const rows = (of: League) => standingsOf(of).map(({ rank, name }) => `${rank} ${name}`);

describe('a league’s table', () => {
  const FIELD = [
    entry('Crashed', 30, 1000),
    entry('Slow', 26, 9000, true),
    entry('Fast', 25, 5000, true),
    entry('Level', 30, 2000),
  ];

  it('ranks by the score, the win or the time, and equal results share a rank', () => {
    expect(rows(league(FIELD))).toEqual(['1 Crashed', '1 Level', '3 Slow', '4 Fast']);
    expect(rows(league(FIELD, 'win'))).toEqual(['1 Slow', '2 Fast', '3 Crashed', '3 Level']);
    expect(rows(league(FIELD, 'time'))).toEqual(['1 Fast', '2 Slow', '3 Crashed', '3 Level']);
  });

  it('keeps the replay of each name’s best alone', () => {
    const { entries } = withEntries(league([entry('Zoë', 1)]), [
      entry('ZOE\u0308', 2),
      entry('Al', 1),
    ]);
    expect(entries.map(({ code }) => !!code)).toEqual([false, true, true]);
  });
});

describe('LeaguesService', () => {
  function openBrowser(storage = new FakeStorage()) {
    TestBed.resetTestingModule();
    TestBed.configureTestingModule({ providers: [storage.provider()] });
    const sections = TestBed.runInInjectionContext(backupSections);
    return { leagues: TestBed.inject(LeaguesService), sections };
  }

  it('undoes one change, with the replay that it cost, and keeps what came since', async () => {
    const { leagues } = openBrowser();
    leagues.create('id', league([entry('Al', 1), entry('Bo', 2)]));
    const beaten = leagues.change('id', (one) => withEntries(one, [entry('Al', 5)]));
    const removed = leagues.change('id', (one) => withoutName(one, 'bo'));
    leagues.change('id', (one) => withEntries(one, [entry('Cy', 3)]));
    await removed.undo();
    await beaten.undo();
    expect(leagues.find('id')!.entries).toEqual([entry('Al', 1), entry('Bo', 2), entry('Cy', 3)]);
  });

  it('adds to what another tab has added, and brings a deleted league back on Undo', async () => {
    const storage = new FakeStorage();
    const [one, two] = [1, 2].map(() => storage.openTab(LeaguesService).get(LeaguesService));
    one!.create('id', league([entry('Al', 1)]));
    two!.change('id', (kept) => withEntries(kept, [entry('Bo', 2)]));
    storage.settle();
    const deleted = one!.remove('id');
    expect(one!.find('id')).toBeUndefined();
    await deleted.undo();
    expect(rows(one!.find('id')!)).toEqual(['1 Bo', '2 Al']);
  });

  it('is in the backup, which joins the results of both sides once', async () => {
    const old = openBrowser();
    old.leagues.create('id', league([entry('Al', 9)]));
    old.leagues.create('other', league([]));
    const file = new TextEncoder().encode((await writeBackup(old.sections, new Date(0))).text);

    const { leagues, sections } = openBrowser();
    leagues.create('id', league([entry('Al', 1), entry('Bo', 2)]));
    await restoreSections(checkBackup(file, sections).sections);
    expect(standingsOf(leagues.find('id')!).map(({ code }) => code)).toEqual([
      'code of Al 9',
      'code of Bo 2',
    ]);
    expect(leagues.find('other')).toEqual(league([]));
    expect(await countNews(checkBackup(file, sections).sections)).toEqual([]);
  });
});
