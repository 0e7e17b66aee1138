import { TestBed } from '@angular/core/testing';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import { sprint } from '@app/screens/snake/sprint/sprint';
import { sprintSettingsOf } from '@app/screens/snake/sprint/sprint-choices';
import { GameSession } from '@app/session/game-session';
import { until } from '@app/shared/testing/until';
import { decodeReplay } from '@engine/replay/codec/codec';
import { Autopilot } from '@games/snake/autopilot/autopilot';
import type { SnakeView } from '@games/snake/core/state';
import { snakeGame } from '@games/snake/snake-game';
import { PlayAreaRig } from './testing/play-area-rig';

const SETTINGS = sprintSettingsOf({ goal: '25', size: 'medium', speed: 'normal', food: '1' });

describe('a sprint in the play area', () => {
  let rig: PlayAreaRig;
  const record = () => TestBed.inject(SprintRecordsService).of('sprint?');
  const timer = () => rig.fixture.nativeElement.querySelector('[role="timer"]').textContent;

  function eat(foods: number) {
    const session = TestBed.inject(GameSession);
    const pilot = new Autopilot(snakeGame.rulesFor(SETTINGS), null);
    while (rig.frame.status.scores[0]! < foods) {
      const { tick, view } = rig.frame;
      for (const input of pilot.decide(view as SnakeView)) session.input(input);
      session.start();
      while (rig.frame.tick === tick) rig.worker.clock.advance(25);
    }
    TestBed.tick();
  }

  beforeEach(async () => {
    rig = await PlayAreaRig.create();
    rig.open(sprint, snakeGame);
  });

  it('restarts at once on R in mid-run, and keeps the segments of the run that was given up', () => {
    eat(5);
    const { runId, playedMs, phase } = rig.frame;
    rig.press('KeyR');
    expect([phase, rig.frame.phase, timer()]).toEqual(['running', 'ready', '0:00.000']);
    expect(rig.frame.runId).not.toBe(runId);
    expect(record()).toEqual({ segments: [playedMs] });
  });

  it('stands still in a pause', () => {
    eat(1);
    rig.press('KeyP');
    const before = timer();
    rig.pass(5000);
    expect(timer()).toBe(before);
    expect(before).not.toBe('0:00.000');
  });

  it('stores a finish with the replay that has its time', async () => {
    eat(25);
    await until(() => !!record().best?.code);
    const { splits, code, seed } = record().best!;
    const { replay } = await decodeReplay(code!);
    expect([splits.at(-1), seed]).toEqual([replay!.ticks * 125, replay!.seed]);
  });
});
