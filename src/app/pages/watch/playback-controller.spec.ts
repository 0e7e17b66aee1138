import { TestBed } from '@angular/core/testing';
import { GameEngineService } from '@app/game/game-engine.service';
import { range } from '@engine/lists';
import type { Command } from '@engine/protocol';
import { Subject } from 'rxjs';
import { PlaybackController } from './playback-controller';

describe('the replay’s transport', () => {
  let transport: PlaybackController;
  let sent: Command[];
  let frames$: Subject<void>;
  let paints: FrameRequestCallback[];
  let now: number;

  /** Lets the page be painted some time later, and the worker answer. */
  function paintAfter(ms: number) {
    now += ms;
    for (const paint of paints.splice(0)) paint(now);
    frames$.next();
  }

  beforeEach(() => {
    [sent, frames$, paints, now] = [[], new Subject(), [], 0];
    spyOn(performance, 'now').and.callFake(() => now);
    spyOn(window, 'requestAnimationFrame').and.callFake((paint) => paints.push(paint));
    spyOn(window, 'cancelAnimationFrame').and.callFake(() => (paints = []));
    const engine = { frames$, send: (command: Command) => sent.push(command) };
    TestBed.configureTestingModule({
      providers: [{ provide: GameEngineService, useValue: engine }],
    });
    const times = range(101).map((tick) => tick * 100);
    transport = TestBed.runInInjectionContext(() => new PlaybackController(times));
    frames$.next();
  });

  for (const [pace, tick] of [
    [0.25, 1],
    [1, 4],
    [16, 64],
  ] as const) {
    it(`comes to tick ${tick} in 400 ms at ${pace}×`, () => {
      transport.pace.set(pace);
      transport.play();
      for (const ms of [0, 200, 200]) paintAfter(ms);
      expect(sent.at(-1)).toEqual({ type: 'advance', tick, pace });
    });
  }

  it('does not rush on after a time in a hidden tab', () => {
    transport.play();
    for (const ms of [0, 60_000]) paintAfter(ms);
    expect(transport.tick()).toBe(2);
  });

  it('asks only for the latest of the seeks that came while the worker was busy', () => {
    for (const tick of [50, 60, 20]) transport.seek(tick);
    frames$.next();
    expect(sent).toEqual([50, 20].map((tick) => ({ type: 'seek', tick })));
  });

  it('jumps to the last seconds, stops at the end, and plays again from the start', () => {
    transport.playLastSeconds();
    expect(transport.tick()).toBe(50);
    transport.shiftPace(Infinity);
    for (const ms of [0, 200, 200]) paintAfter(ms);
    expect([transport.tick(), transport.isPlaying()]).toEqual([100, false]);

    transport.play();
    expect([transport.tick(), transport.isPlaying()]).toEqual([0, true]);
  });

  it('pauses for a single step, and goes no further than either end', () => {
    transport.play();
    transport.step(-1);
    expect([transport.tick(), transport.isPlaying()]).toEqual([0, false]);
    transport.step(Infinity);
    expect(transport.tick()).toBe(100);
  });
});
