import type { HarnessLoader } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MATERIAL_ANIMATIONS } from '@angular/material/core';
import { MatDialog } from '@angular/material/dialog';
import { MatDialogHarness } from '@angular/material/dialog/testing';
import { MatInputHarness } from '@angular/material/input/testing';
import { MatSelectHarness } from '@angular/material/select/testing';
import { MatSnackBarHarness } from '@angular/material/snack-bar/testing';
import { provideRouter, Router } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { BOARD, fixture, SEEDED } from '@app/data/leaderboard/testing/scores';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import fc from 'fast-check';
import { firstValueFrom } from 'rxjs';
import { OpenFileService } from '../common/files/open-file.service';
import { ScoreTableHarness } from '../common/top-ten/testing/score-table-harness';
import { ScoresPage } from './scores-page';

describe('the scores page', () => {
  const AT_FIRST = ['1 Player 40', '2 Player 2'];
  let storage: FakeStorage;
  let router: RouterTestingHarness;
  let loader: HarnessLoader;

  const rows = async () => (await loader.getHarness(ScoreTableHarness)).rows();
  const message = async () => (await loader.getHarness(MatSnackBarHarness)).getMessage();
  const dialog = () => loader.getHarness(MatDialogHarness);
  const press = async (text: string) =>
    (await loader.getHarness(MatButtonHarness.with({ text }))).click();
  const drop = (...files: File[]) => TestBed.inject(OpenFileService).openDropped(files);
  const sample = async (name: string, as = name) =>
    new File([await fixture(`score-files/${name}`)], as);

  /** Opens a file's preview, and returns the way to end it with a button. */
  async function preview(file: File) {
    const opened = firstValueFrom(TestBed.inject(MatDialog).afterOpened);
    const finished = drop(file);
    await opened;
    return async (button: string) => {
      await press(button);
      await finished;
    };
  }

  beforeEach(async () => {
    storage = new FakeStorage();
    TestBed.configureTestingModule({
      providers: [
        storage.provider(),
        provideRouter([{ path: 'scores', component: ScoresPage }]),
        { provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } },
      ],
    });
    TestBed.inject(LeaderboardService).record(BOARD, { id: 'good', points: 40 });
    TestBed.inject(LeaderboardService).record(BOARD, { id: 'poor', points: 2 });
    router = await RouterTestingHarness.create('/scores');
    loader = TestbedHarnessEnvironment.documentRootLoader(router.fixture);
  });

  it('shows Classic at normal speed first, and keeps another choice in the address', async () => {
    expect(await rows()).toEqual(AT_FIRST);
    await (await loader.getHarness(MatSelectHarness)).clickOptions({ text: 'Classic · Fast' });
    expect(await rows()).toEqual([]);
    expect(TestBed.inject(Router).url).toBe('/scores?board=classic-fast');
  });

  it('names a wrong board in the address, and the boards that there are', async () => {
    await router.navigateByUrl('/scores?board=nope');
    const alert = router.routeNativeElement!.querySelector('[role=alert]')!;
    expect(alert.textContent).toMatch(/“nope” for board.*classic-slow/);
  });

  it('undoes the removal of an entry', async () => {
    await (await loader.getHarness(ScoreTableHarness)).remove(1);
    expect(await rows()).toEqual(['1 Player 2']);
    await press('Undo');
    expect(await rows()).toEqual(AT_FIRST);
  });

  it('undoes every change in order, whatever message came since', async () => {
    const table = await loader.getHarness(ScoreTableHarness);
    await table.remove(1);
    await table.remove(1);
    await drop(await sample('not-scores.bin'));
    await press('Undo last change');
    expect(await rows()).toEqual(['1 Player 2']);
    expect(await message()).toMatch(/Undone: Removed the score of 2.*Next to undo: .* of 40/s);
    await press('Undo');
    expect(await rows()).toEqual(AT_FIRST);
    expect(await loader.hasHarness(MatButtonHarness.with({ text: /Undo/ }))).toBeFalse();
  });

  it('says when a change or its undoing is not saved', async () => {
    await press('Clear board');
    expect(await message()).not.toContain('could not be saved');
    storage.fill();
    await press('Undo');
    expect(await message()).toMatch(/^Undone: .*could not be saved/);
    storage.blocked = true;
    await press('Clear board');
    expect(await message()).toMatch(/^Cleared .*could not be saved/);
  });

  it('renames any entry as one change, and not the player', async () => {
    await (await loader.getHarness(ScoreTableHarness)).rename(2);
    await (await loader.getHarness(MatInputHarness)).setValue('Ada');
    await press('Done');
    expect(await rows()).toEqual(['1 Player 40', '2 Ada 2']);
    expect(TestBed.inject(LeaderboardService).lastName.value()).toBe('Player');
    await press('Undo');
    expect(await rows()).toEqual(AT_FIRST);
  });

  it('shows which boards have scores', async () => {
    const picker = await loader.getHarness(MatSelectHarness);
    await picker.open();
    const marked = await picker.getOptions({ text: /\d scores?$/ });
    expect(marked).toHaveSize(1);
    expect(await marked[0]!.getText()).toMatch(/^Classic · Normal\s+2 scores$/);
  });

  it('undoes the clearing of a board', async () => {
    await press('Clear board');
    expect(await rows()).toEqual([]);
    await press('Undo');
    expect(await rows()).toEqual(AT_FIRST);
  });

  it('previews the reading, what falls outside the top ten and what a merge does', async () => {
    const end = await preview(await sample('one-byte.bin'));
    const text = (await (await dialog()).getContentText()).replace(/\s+/g, ' ');
    expect(text).toContain('holds 13 records. 3 records fall outside the top ten.');
    expect(text).toContain('Read as: One byte per character.');
    expect(text).toContain('Merging adds 9 scores and pushes 1 off the list.');
    await end('Cancel');
    expect(await rows()).toEqual(AT_FIRST);
  });

  it('merges a file, and finds nothing new in it the second time', async () => {
    for (const outcome of ['Added 2 scores', 'nothing new']) {
      await (
        await preview(await sample('one-byte-utf8.bin'))
      )('Merge');
      expect(await rows()).toEqual(['1 Player 40', '2 Wąż 21', '3 Żmija 8', '4 Player 2']);
      expect(await message()).toContain(outcome);
    }
  });

  it('replaces a board with the whole records of a damaged file, and undoes that', async () => {
    const end = await preview(await sample('cut-off.bin'));
    expect(await (await dialog()).getContentText()).toContain('damaged from byte 41');
    await end('Replace');
    expect(await rows()).toEqual(['1 Viper 300', '2 Mamba 256', '3 Boa 255']);
    await press('Undo');
    expect(await rows()).toEqual(AT_FIRST);
  });

  it('sends a file to the board in its name, and shows that board', async () => {
    await (
      await preview(await sample('extremes.bin', 'snake-classic-fast (2).bin'))
    )('Merge');
    expect((await rows()).slice(1)).toEqual(['2 Anonymous 5', '3 Twin 3', '4 Twin 3', '5 Zero 0']);
    expect(TestBed.inject(Router).url).toBe('/scores?board=classic-fast');
  });

  it('lets the player pick another reading and another board', async () => {
    const end = await preview(new File([Uint8Array.of(1, 65, 0, 0, 1, 0)], 'either'));
    const [reading, board] = await (await dialog()).getAllHarnesses(MatSelectHarness);
    await reading!.clickOptions({ text: /little-endian points/ });
    await board!.clickOptions({ text: 'Classic · Slow' });
    await end('Merge');
    expect(await rows()).toEqual(['1 A 65536']);
  });

  const refusals: Record<string, () => Promise<File>> = {
    'holds no scores': () => sample('empty.bin'),
    'is not a score file': () => sample('not-scores.bin'),
  };
  for (const [reason, file] of Object.entries(refusals)) {
    it(`answers “${reason}” and changes nothing`, async () => {
      await drop(await file());
      expect(await message()).toContain(reason);
      expect(await rows()).toEqual(AT_FIRST);
    });
  }

  it('refuses a file over 1 MiB without reading it', async () => {
    const file = new File([new Uint8Array(2 ** 20 + 1)], 'huge');
    const read = spyOn(file, 'arrayBuffer');
    await drop(file);
    expect(await message()).toContain('limit of 1 MiB');
    expect(read).not.toHaveBeenCalled();
  });

  it('asks for one file at a time', async () => {
    await drop(await sample('top-ten.bin'), await sample('scripts.bin'));
    expect(await message()).toContain('one file at a time');
  });

  it('changes nothing in storage for any bytes until the player agrees', async () => {
    const before = [...storage.items];
    TestBed.inject(MatDialog).afterOpened.subscribe((opened) => setTimeout(() => opened.close()));
    const good = [...(await fixture('score-files/top-ten.bin'))];
    const files = fc.tuple(fc.nat(good.length), fc.uint8Array({ maxLength: 30 }));
    const property = fc.asyncProperty(files, async ([kept, noise]) => {
      await drop(new File([Uint8Array.of(...good.slice(0, kept), ...noise)], 'any'));
      expect([...storage.items]).toEqual(before);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 40 });
  });
});
