/** A session of the counting game, on a clock that the test moves, with chosen subscribers. */
import { Component, type Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import { FakeWorker } from '@app/game/testing/fake-worker';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { countingGame, type Counting } from '@engine/testing/counting-game';
import { GameSession } from '../game-session';
import type { PlayRequest } from '../session-request';

export const STEP_MS = 100;

@Component({ template: '' })
class NoStage {}

/** The counting game scores a point for each step, and is won at step 50. */
export function countingRequest(
  parts: Pick<Screen, 'createWorker'> & Partial<Screen>,
): PlayRequest {
  const screen: Screen = {
    title: 'Counting',
    goal: 'Count.',
    settings: { interval: STEP_MS, endsAt: 50 },
    stage: NoStage,
    controls: { list: [], hints: [], touchHint: '' },
    scoring: { kind: 'topTen', board: 'counting' },
    cues: {},
    explain: () => 'It is counted.',
    ...parts,
  };
  const address = { mode: 'counting', query: {} };
  return { kind: 'play', screen, address, normalisedAddress: 'counting?', seed: null };
}

export class SessionRig {
  readonly workers: FakeWorker<Counting>[] = [];
  readonly session: GameSession;
  readonly engine: GameEngineService;

  private readonly usual = countingRequest({
    createWorker: () => {
      this.workers.push(new FakeWorker({ game: countingGame }));
      return this.worker.create();
    },
  });
  readonly screen = this.usual.screen;

  /** A second rig on the same storage is the next visit. */
  constructor(
    subscribers: readonly Type<unknown>[] = [],
    readonly storage = new FakeStorage(),
  ) {
    TestBed.resetTestingModule();
    TestBed.configureTestingModule({
      providers: [storage.provider(), GameSession, ...subscribers],
    });
    this.session = TestBed.inject(GameSession);
    this.engine = TestBed.inject(GameEngineService);
    for (const subscriber of subscribers) TestBed.inject(subscriber);
    TestBed.tick();
  }

  get worker() {
    return this.workers.at(-1)!;
  }

  request(changes: Partial<PlayRequest> = {}) {
    return { ...this.usual, ...changes } as PlayRequest;
  }

  /** Opens a new run and plays some steps of it. */
  play(steps: number, changes: Partial<PlayRequest> = {}) {
    this.session.open(this.request(changes));
    this.session.start();
    this.pass(steps);
  }

  pass(steps: number) {
    this.worker.clock.advance(steps * STEP_MS);
  }
}
