import { TestBed } from '@angular/core/testing';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { HandlingService } from '../handling/handling.service';
import { LastGameService } from '../last-game/last-game.service';
import { without } from '../leaderboard/edits';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { BOARD, fixture, jsonFixture, listOf } from '../leaderboard/testing/scores';
import { SavedMixesService } from '../mixes/saved-mixes.service';
import { NO_PARTY } from '../party/party';
import { PartyService } from '../party/party.service';
import { partyOf } from '../party/testing/parties';
import { AdventureProgressService } from '../progress/adventure-progress.service';
import { AwardsService } from '../progress/awards.service';
import { LifetimeService } from '../progress/lifetime.service';
import { playStint } from '../progress/testing/play-stint';
import { ResultsService } from '../results/results.service';
import { finished, unfinished } from '../results/testing/standings';
import { SettingsService } from '../settings/settings.service';
import { checkBackup, writeBackup } from './backup-file';
import { countNews, restoreSections } from './restore';
import { backupSections } from './sections';

const BACKUP = 'stored/backup-v1.json';
const MIX = { kind: 'personalBest', key: 'width=12' } as const;

function openBrowser(storage = new FakeStorage()) {
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({ providers: [storage.provider()] });
  const sections = TestBed.runInInjectionContext(backupSections);
  const write = () => writeBackup(sections, new Date(0));
  return {
    leaderboard: TestBed.inject(LeaderboardService),
    results: TestBed.inject(ResultsService),
    write,
    file: async () => new TextEncoder().encode((await write()).text),
    held: async () => JSON.parse((await write()).text).sections,
    news: (file: Uint8Array) => countNews(checkBackup(file, sections).sections),
    restore: (file: Uint8Array) => restoreSections(checkBackup(file, sections).sections),
  };
}

/** Later releases may add sections, and members to the settings. */
async function sampleSections() {
  const { sections } = await jsonFixture<{ sections: { scores: object[]; settings: object } }>(
    BACKUP,
  );
  return { ...sections, settings: jasmine.objectContaining(sections.settings) };
}

describe('the party in a backup', () => {
  it('is restored with its match, but never over players who are seated', async () => {
    const [backedUp, seated] = [partyOf('kpt', [[0], [2]]), partyOf('kb')];
    const first = openBrowser();
    TestBed.inject(PartyService).stored.update(() => backedUp);
    const file = await first.file();
    for (const [here, restored] of [
      [NO_PARTY, backedUp],
      [seated, seated],
    ] as const) {
      const { restore } = openBrowser();
      TestBed.inject(PartyService).stored.update(() => here);
      await restore(file);
      expect(TestBed.inject(PartyService).value()).toEqual(restored);
    }
  });
});

describe('every kind of stored data', () => {
  let sample: Uint8Array;

  beforeAll(async () => (sample = await fixture(BACKUP)));

  it('is restored from a version 1 backup, and only once', async () => {
    const { restore, held } = openBrowser();
    await restore(sample);
    await restore(sample);
    expect(await held()).toEqual(jasmine.objectContaining(await sampleSections()));
  });

  it('includes Stacker’s handling, of which a value chosen here stays', async () => {
    const there = openBrowser();
    TestBed.inject(HandlingService).change({ repeatDelay: 6, repeatRate: 0 });
    const file = await there.file();

    const { restore, news } = openBrowser();
    const handling = TestBed.inject(HandlingService);
    handling.change({ repeatDelay: 8 });
    expect(await news(file)).toEqual([{ key: 'stackerHandling', count: 1 }]);
    const { change } = await restore(file);
    expect(handling.value()).toEqual({ repeatDelay: 8, repeatRate: 0, softDrop: 20 });
    await change.undo();
    expect(handling.value()).toEqual({ repeatDelay: 8, repeatRate: 2, softDrop: 20 });
  });

  it('is restored whole from a backup with sprints, leagues and a party', async () => {
    const name = 'stored/backup-v1-contests.json';
    const { restore, held } = openBrowser();
    await restore(await fixture(name));
    const { sections } = await jsonFixture<{ sections: object }>(name);
    expect(await held()).toEqual(jasmine.objectContaining(sections));
  });

  it('is read from what version 1 left in localStorage', async () => {
    const stored = await jsonFixture<Record<string, string>>('stored/local-storage-v1.json');
    const { held } = openBrowser(new FakeStorage(stored));
    const sections = await sampleSections();
    const scores = sections.scores.slice(0, 1);
    expect(await held()).toEqual(jasmine.objectContaining({ ...sections, scores }));
  });

  it('is counted for the preview, which stores nothing', async () => {
    const storage = new FakeStorage();
    const { news, restore } = openBrowser(storage);
    expect((await news(sample)).map(({ key, count }) => `${key} ${count}`)).toEqual([
      'scores 4',
      'playerName 1',
      'settings 9',
      'bests 1',
      'tallies 1',
      'mixes 1',
    ]);
    expect(storage.items.size).toBe(0);
    await restore(sample);
    expect(await news(sample)).toEqual([]);
  });

  it('is as it was once a restore is undone', async () => {
    const { leaderboard, results, held, restore } = openBrowser();
    leaderboard.record('classic-fast', { id: '5f1c0a9be2d34c7a81b6f0d2', points: 100 });
    results.save(MIX, finished('here', 5));
    TestBed.inject(SavedMixesService).save({ name: 'Narrow', query: { width: '10' } });
    const before = await held();
    const { change } = await restore(sample);
    expect(await change.undo()).toBeTrue();
    expect(await held()).toEqual(before);
  });

  it('keeps what happened between a restore and its undoing', async () => {
    const { leaderboard, results, restore } = openBrowser();
    const settings = TestBed.inject(SettingsService);
    const { change } = await restore(sample);
    leaderboard.record('classic-fast', { id: 'since', points: 2 });
    results.save(MIX, finished('since', 8));
    settings.change({ volume: 0.1 });
    await change.undo();
    expect(listOf(leaderboard, 'classic-fast')).toEqual([['Żmija', 2]]);
    expect(results.bestOf(MIX)).toBe(8);
    expect(settings.value()).toEqual(jasmine.objectContaining({ volume: 0.1, scheme: 'system' }));
  });

  it('takes a backup’s theme where an earlier release had stored Garden unasked', async () => {
    const storage = new FakeStorage({ 'snake-arcade.v1.settings': '{"boardTheme":"garden"}' });
    const { restore, held } = openBrowser(storage);
    expect((await held()).settings.boardTheme).toBe('own');
    await restore(sample);
    expect((await held()).settings.boardTheme).toBe('neon');
  });

  it('keeps a Garden that was chosen, and finds no choice in an old backup’s', async () => {
    const text = new TextDecoder().decode(sample).replace('"neon"', '"garden"');
    const { restore, held } = openBrowser();
    await restore(new TextEncoder().encode(text));
    expect((await held()).settings.boardTheme).toBe('own');
    TestBed.inject(SettingsService).change({ boardTheme: 'deep-garden' });
    await restore(sample);
    expect((await held()).settings.boardTheme).toBe('deep-garden');
  });

  it('brings the last game along, unless one was started here', async () => {
    const { file } = openBrowser();
    TestBed.inject(LastGameService).write('daily');
    const backup = await file();
    const { restore, news } = openBrowser();
    const lastGame = TestBed.inject(LastGameService);
    expect(await news(backup)).toEqual([]);
    const { change } = await restore(backup);
    expect(lastGame.read()).toBe('daily');
    await change.undo();
    expect(lastGame.read()).toBeNull();

    await restore(backup);
    const siege = { mode: 'siege', query: {} };
    lastGame.write(siege);
    await restore(backup);
    await change.undo();
    expect(lastGame.read()).toEqual(siege);
  });

  it('is named when there is no room for it', async () => {
    const storage = new FakeStorage();
    storage.fill();
    const { change, unsavedKeys } = await openBrowser(storage).restore(sample);
    expect(change.isSaved).toBeFalse();
    expect(unsavedKeys).toEqual(['scores', 'playerName', 'settings', 'bests', 'tallies', 'mixes']);
  });

  it('goes from memory into an incomplete backup while storage is blocked', async () => {
    const storage = new FakeStorage();
    storage.blocked = true;
    const { leaderboard, write, held } = openBrowser(storage);
    leaderboard.record(BOARD, { id: 'run', points: 2 });
    expect((await write()).incompleteKeys).toContain('scores');
    expect((await held()).scores).toHaveSize(1);
  });
});

describe('a run’s record in a backup', () => {
  it('stays provisional in another browser, and does not come back once replaced', async () => {
    const there = openBrowser();
    there.results.save(MIX, unfinished('run', 4, 20));
    const file = await there.file();

    const { results, restore } = openBrowser();
    await restore(file);
    expect(results.bestOf(MIX)).toBe(4);
    results.save(MIX, finished('run', 2, 30));
    await restore(file);
    expect(results.bestOf(MIX)).toBe(2);
  });

  it('stays removed in another browser, but removes nothing that is listed there', async () => {
    const there = openBrowser();
    for (const id of ['paused', 'listed']) {
      there.leaderboard.record(BOARD, { id, points: 3 });
      there.leaderboard.change(BOARD, without(id));
    }
    const file = await there.file();

    const { leaderboard, restore } = openBrowser();
    leaderboard.record(BOARD, { id: 'listed', points: 3 });
    const { change } = await restore(file);
    expect(leaderboard.record(BOARD, { id: 'paused', points: 3 })).toBeFalse();
    expect(leaderboard.isSaved(BOARD, 'listed')).toBeTrue();
    await change.undo();
    expect(leaderboard.record(BOARD, { id: 'paused', points: 3 })).toBeTrue();
  });
});

describe('progress in a backup', () => {
  const play = (runId: string, foods: number) =>
    playStint(TestBed.inject(LifetimeService), runId, foods);
  const foods = () => TestBed.inject(LifetimeService).figures()['classic']!.counts.foods;

  it('adds up two browsers’ figures, however often their backups go to and fro', async () => {
    const home = new FakeStorage();
    const there = openBrowser(home);
    play('a', 1);
    const first = await there.file();

    const here = openBrowser();
    await here.restore(first);
    play('b', 2);
    await here.restore(first);
    expect(foods()).toBe(3);
    const second = await here.file();

    const { restore } = openBrowser(home);
    play('c', 4);
    for (const file of [second, first, second]) await restore(file);
    expect(foods()).toBe(7);
  });

  it('is previewed, outlasts a backup that has none, and goes with an undo', async () => {
    const there = openBrowser();
    play('a', 1);
    TestBed.inject(AdventureProgressService).recordWin('1-1', { stars: [0, 2] });
    TestBed.inject(AwardsService).achievements.add(() => ({ peckish: 5 }));
    TestBed.inject(AwardsService).keptSkins.add(() => ({ royal: 5 }));
    const file = await there.file();

    const { restore, news, held } = openBrowser();
    const keys = ['adventure', 'achievements', 'keptSkins', 'lifetime'];
    const progress = () => held().then((sections) => keys.map((key) => sections[key]));
    const before = await progress();
    expect(await news(file)).toEqual(keys.map((key) => ({ key, count: 1 })));
    const { change } = await restore(file);
    await restore(await fixture(BACKUP));
    expect(await news(file)).toEqual([]);
    await change.undo();
    expect(await progress()).toEqual(before);
  });
});
