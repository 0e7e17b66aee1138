import { TestBed } from '@angular/core/testing';
import { PendingSavesService } from '@app/data/runs/pending-saves.service';
import { RunEditorService } from '@app/data/runs/run-editor.service';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { pendingSaveSchema } from '@app/data/runs/stored-formats';
import { until } from '@app/shared/testing/until';
import { decodeReplay } from '@engine/replay/codec/codec';
import { Playback } from '@engine/replay/playback';
import { countingGame } from '@engine/testing/counting-game';
import { of } from 'rxjs';
import * as v from 'valibot';
import { SessionRig } from '../testing/session-rig';
import { CHECKPOINT_MS, RunRecorder } from './run-recorder';

describe('the run recorder', () => {
  let rig: SessionRig;

  const library = () => TestBed.inject(RunLibraryService);
  const pendingSaves = () =>
    TestBed.inject(PendingSavesService)
      .storedKeys()
      .map((key) => v.parse(pendingSaveSchema, rig.storage.items.get(key)));
  const kept = async () => (await library().all()).data;

  async function keptAt(ticks: number) {
    await until(async () => (await kept())[0]?.ticks === ticks);
    const run = (await kept())[0]!;
    return { ...run, replay: (await decodeReplay(run.code)).replay! };
  }

  beforeEach(() => (rig = new SessionRig([RunRecorder])));

  it('keeps a finished run, whose replay gives the same game', async () => {
    rig.play(2);
    rig.session.input('a');
    rig.pass(48);
    const run = await keptAt(50);
    expect(run).toEqual(
      jasmine.objectContaining({
        id: rig.engine.setup()!.id,
        title: 'counting',
        board: 'counting',
        score: 50,
        isOver: true,
        isOpen: false,
      }),
    );
    expect(new Playback(countingGame, run.replay).playThrough().state.heard).toEqual(['a']);
    expect(pendingSaves()).toEqual([]);
  });

  const interruptions = {
    'at a pause': () => rig.session.pause(),
    'when the page closes': () => window.dispatchEvent(new Event('pagehide')),
    'when the game is left': () => rig.session.close(),
  };
  for (const [when, interrupt] of Object.entries(interruptions)) {
    it(`leaves a pending save ${when}, without waiting for anything`, () => {
      rig.play(3);
      interrupt();
      expect(pendingSaves()).toEqual([
        jasmine.objectContaining({ score: 3, isOpen: true, resumeKey: 'play/counting?' }),
      ]);
    });
  }

  it('saves a run in play every second', async () => {
    jasmine.clock().withMock(() => {
      rig.play(4);
      jasmine.clock().tick(CHECKPOINT_MS);
    });
    expect((await keptAt(4)).isOpen).toBeTrue();
  });

  it('hands over only the inputs that are not stored yet', async () => {
    rig.play(1);
    rig.session.input('stored');
    rig.pass(1);
    rig.session.pause();
    await keptAt(2);
    rig.session.resumeAtOnce();
    rig.session.input('new');
    rig.pass(1);
    rig.session.pause();
    expect(pendingSaves().map(({ replay }) => replay.log.distinctInputs)).toEqual([
      ['release', 'new'],
    ]);
  });

  it('saves the whole run again if the stored one has gone', async () => {
    rig.play(1);
    rig.session.input('early');
    rig.pass(1);
    rig.session.pause();
    await TestBed.inject(RunEditorService).remove((await keptAt(2)).id);
    rig.session.resumeAtOnce();
    rig.pass(48);
    expect((await keptAt(50)).replay.log.distinctInputs).toEqual(['early', 'release']);
  });

  it('does not bring back a deleted run that has not moved since', async () => {
    rig.play(2);
    rig.session.pause();
    await TestBed.inject(RunEditorService).remove((await keptAt(2)).id);
    rig.session.close();
    await until(() => pendingSaves().length === 0);
    expect(await kept()).toEqual([]);
  });

  it('closes a run that is restarted, and keeps none that never stepped', async () => {
    rig.play(3);
    rig.session.restart();
    rig.session.restart();
    expect(await keptAt(3)).toEqual(jasmine.objectContaining({ isOpen: false, isOver: false }));
    expect((await kept()).length).toBe(1);
  });

  it('adds to the log of a resumed run, under the settings that it began with', async () => {
    rig.play(1);
    rig.session.input('before');
    rig.pass(1);
    rig.session.close();
    await keptAt(2);
    const saved = (await library().unfinished('play/counting?'))!;

    const screen = { ...rig.screen, settings: { interval: 100, endsAt: 9 } };
    rig.session.open(rig.request({ screen }), of(saved));
    rig.session.resumeAtOnce();
    rig.session.input('after');
    rig.pass(48);
    const { id, replay } = await keptAt(50);
    expect(id).toBe(saved.id);
    expect(new Playback(countingGame, replay).playThrough().state.heard).toEqual([
      'before',
      'release',
      'after',
    ]);
  });

  it('keeps the autopilot’s run only once it is over', async () => {
    rig.play(3, { kind: 'autopilot' });
    rig.session.pause();
    rig.session.restart();
    rig.play(50, { kind: 'autopilot' });
    await keptAt(50);
    expect(await kept()).toEqual([
      jasmine.objectContaining({ origin: 'autopilot', board: null, resumeKey: '' }),
    ]);
  });
});
