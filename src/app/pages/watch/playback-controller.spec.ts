import { TestBed } from '@angular/core/testing';
import { GameEngineService } from '@app/game/game-engine.service';
import { GameSession } from '@app/session/game-session';
import { range } from '@engine/lists';
import type { Command } from '@engine/runtime/protocol';
import { Subject } from 'rxjs';
import { PlaybackController } from './playback-controller';

describe('the playback controller', () => {
  let playback: PlaybackController;
  let sent: Command[];
  let frames$: Subject<object>;
  let paints: FrameRequestCallback[];
  let now: number;

  /** Lets the page be painted some time later, and the worker answer. */
  function paintAfter(ms: number) {
    now += ms;
    for (const paint of paints.splice(0)) paint(now);
    frames$.next({});
  }

  beforeEach(() => {
    [sent, frames$, paints, now] = [[], new Subject(), [], 0];
    spyOn(performance, 'now').and.callFake(() => now);
    spyOn(window, 'requestAnimationFrame').and.callFake((paint) => paints.push(paint));
    spyOn(window, 'cancelAnimationFrame').and.callFake(() => (paints = []));
    const engine = {
      frames$,
      close: () => undefined,
      send: (command: Command) => sent.push(command),
    };
    TestBed.configureTestingModule({
      providers: [GameSession, { provide: GameEngineService, useValue: engine }],
    });
    const times = range(101).map((tick) => tick * 100);
    playback = TestBed.runInInjectionContext(() => new PlaybackController(times));
    frames$.next({});
  });

  for (const [pace, tick] of [
    [0.25, 1],
    [1, 4],
    [16, 64],
  ] as const) {
    it(`comes to tick ${tick} in 400 ms at ${pace}×`, () => {
      playback.pace.set(pace);
      playback.play();
      for (const ms of [0, 200, 200]) paintAfter(ms);
      expect(sent.at(-1)).toEqual({ type: 'advance', tick, pace });
    });
  }

  it('does not rush on after a time in a hidden tab', () => {
    playback.play();
    for (const ms of [0, 60_000]) paintAfter(ms);
    expect(playback.tick()).toBe(2);
  });

  it('asks only for the latest of the seeks that came while the worker was busy', () => {
    for (const tick of [50, 60, 20]) playback.seek(tick);
    frames$.next({});
    expect(sent).toEqual([50, 20].map((tick) => ({ type: 'seek', tick })));
  });

  it('jumps to the last seconds, stops at the end, and plays again from the start', () => {
    playback.playLastSeconds();
    expect(playback.tick()).toBe(50);
    playback.shiftPace(Infinity);
    for (const ms of [0, 200, 200]) paintAfter(ms);
    expect([playback.tick(), playback.isPlaying()]).toEqual([100, false]);

    playback.play();
    expect([playback.tick(), playback.isPlaying()]).toEqual([0, true]);
  });

  it('pauses for a single step, and goes no further than either end', () => {
    playback.play();
    playback.step(-1);
    expect([playback.tick(), playback.isPlaying()]).toEqual([0, false]);
    playback.step(Infinity);
    expect(playback.tick()).toBe(100);
  });
});
