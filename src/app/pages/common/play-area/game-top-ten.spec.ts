import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MatFormFieldHarness } from '@angular/material/form-field/testing';
import { MatInputHarness } from '@angular/material/input/testing';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { BOARD } from '@app/data/leaderboard/testing/scores';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { ScoreTableHarness } from '../top-ten/testing/score-table-harness';
import { GameTopTen } from './game-top-ten';

async function render(entryId: string, storage = new FakeStorage()) {
  TestBed.configureTestingModule({ providers: [storage.provider()] });
  const leaderboard = TestBed.inject(LeaderboardService);
  leaderboard.record(BOARD, { id: 'earlier', points: 9 });
  leaderboard.record(BOARD, { id: 'latest', points: 4 });
  const fixture = TestBed.createComponent(GameTopTen);
  fixture.componentRef.setInput('board', BOARD);
  fixture.componentRef.setInput('entryId', entryId);
  const loader = TestbedHarnessEnvironment.loader(fixture);
  return {
    leaderboard,
    loader,
    input: () => loader.getHarness(MatInputHarness),
    table: await loader.getHarness(ScoreTableHarness),
    text: () => (fixture.nativeElement as HTMLElement).textContent,
    saveAs: async (name: string) => {
      await (await loader.getHarness(MatInputHarness)).setValue(name);
      await (await loader.getHarness(MatButtonHarness.with({ text: 'Save' }))).click();
    },
  };
}

describe('the top ten after a game', () => {
  it('marks the new entry and says how it was saved, without taking the focus', async () => {
    const { table, text, loader } = await render('latest');
    expect(await table.markedRows()).toEqual(['2 Player 4']);
    expect(text()).toContain('Saved as Player');
    expect(await (await loader.getHarness(MatInputHarness)).isFocused()).toBeFalse();
  });

  it('renames only that entry, trimmed and as plain text', async () => {
    const { table, text, saveAs } = await render('latest');
    await saveAs('  <b>Al</b> ');
    expect(await table.rows()).toEqual(['1 Player 9', '2 <b>Al</b> 4']);
    expect(text()).toContain('Saved as <b>Al</b>');
  });

  it('says what is wrong with a name, and keeps the old one', async () => {
    const { table, loader, saveAs } = await render('latest');
    await saveAs('n'.repeat(21));
    const field = await loader.getHarness(MatFormFieldHarness);
    expect(await field.getTextErrors()).toEqual(['Use at most 20 characters.']);
    expect(await table.markedRows()).toEqual(['2 Player 4']);
  });

  it('stores a name as it is typed, and leaves the text alone', async () => {
    const { leaderboard, input, table } = await render('latest');
    await (await input()).setValue('Mr ');
    expect(leaderboard.savedEntries(BOARD)[1]!.name).toBe('Mr');
    leaderboard.record(BOARD, { id: 'elsewhere', points: 20 });
    expect(await table.markedRows()).toEqual(['3 Mr 4']);
    expect(await (await input()).getValue()).toBe('Mr ');
  });

  it('says that a score is not saved, until it is', async () => {
    const storage = new FakeStorage();
    storage.fill();
    const { table, text } = await render('latest', storage);
    expect(text()).toContain('This score is not saved');
    expect(text()).not.toContain('Saved as');
    storage.quota = Infinity;
    window.dispatchEvent(new Event('pagehide'));
    expect(await table.markedRows()).toEqual(['2 Player 4']);
    expect(text()).toContain('Saved as Player');
  });

  it('tells a name that is not saved from a score that is not', async () => {
    const storage = new FakeStorage();
    const { text, saveAs } = await render('latest', storage);
    storage.blocked = true;
    await saveAs('Al');
    expect(text()).toContain('is not saved');
    storage.blocked = false;
    window.dispatchEvent(new Event('pagehide'));
    storage.fill();
    await saveAs('Bartholomew');
    expect(text()).toContain('The new name is not saved');
  });

  it('asks for no name when the run is not on the list', async () => {
    const { table, loader } = await render('unlisted');
    expect(await table.rows()).toHaveSize(2);
    expect(await loader.hasHarness(MatInputHarness)).toBeFalse();
  });
});
