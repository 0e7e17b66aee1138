/** One run that is being recorded: it takes frames, and gives what is not stored yet as a save. */
import {
  scoreBoardOf,
  type BranchPoint,
  type RunSave,
  type SavedRun,
  type SaveResult,
} from '@app/data/runs/run-save';
import { newId } from '@app/shared/storage/new-id';
import { LogWriter } from '@engine/replay/log-writer';
import { MAX_TICKS } from '@engine/replay/replay';
import type { Frame } from '@engine/runtime/protocol';
import type { LoadedRun } from '../game-session';
import { contestOf, scoringOf } from '../session-request';
import { resumeKeysOf } from './resume-keys';
import { storedTitleOf } from './stored-title';

export class Recording {
  private readonly branch = newId();
  private readonly writer: LogWriter;
  private frame: Frame | null = null;
  /** How much of the log the library has. */
  private stored: BranchPoint | null;
  private readonly digests = new WeakMap<RunSave, number>();
  private isGivenUp = false;
  private isRefused = false;

  constructor(readonly run: LoadedRun) {
    const { saved } = run;
    this.writer = new LogWriter(saved?.replay.log);
    this.stored = saved && {
      branch: saved.branch,
      ticks: saved.replay.ticks,
      digest: this.writer.digest,
    };
  }

  /** Whether it has steps that the library does not. */
  get isAhead(): boolean {
    return (this.frame?.tick ?? 0) > (this.stored?.ticks ?? 0);
  }

  take(frame: Frame): void {
    this.frame = frame;
    // A longer run will be refused, so its log need not fill the memory.
    if (frame.tick <= MAX_TICKS) this.writer.add(frame.logged);
  }

  /** From now on its saves say that the run is not to be offered again. */
  giveUp(): void {
    this.isGivenUp = true;
  }

  /** Takes note of what became of a save. */
  hear(save: RunSave, result: SaveResult): void {
    const { ticks } = save.replay;
    if (result === 'refused') this.isRefused = true;
    if (result === 'diverged' && this.isAhead) this.stored = null;
    if (result === 'stored' && ticks > (this.stored?.ticks ?? 0))
      this.stored = { branch: this.branch, ticks, digest: this.digests.get(save) };
  }

  /** The run with its whole log, or null if there is none that could be played through. */
  whole(): SavedRun | null {
    const save = this.nextSave();
    if (!save || save.replay.ticks > MAX_TICKS) return null;
    return { id: save.id, branch: save.branch, replay: { ...save.replay, log: this.writer.log } };
  }

  /** Null before the first step, and for the autopilot until its game is over. */
  nextSave(): RunSave | null {
    const { request, setup, saved } = this.run;
    const { id, seed, autopilot } = setup;
    if (!this.frame?.tick || this.isRefused || (autopilot && !this.frame.status.outcome))
      return null;
    const { rules, tick: ticks, playedMs, status } = this.frame;
    // A resumed run goes on with the settings that it began with, even if its mode's have changed.
    const { address, settings } = saved?.replay ?? {
      address: { ...request.address, query: request.screen.replayQuery ?? request.address.query },
      settings: setup.settings,
    };
    const log = this.stored ? this.writer.from(this.stored.ticks) : this.writer.log;
    const save: RunSave = {
      id,
      title: storedTitleOf(request),
      board: scoreBoardOf(scoringOf(request)),
      address: contestOf(request) ? '' : request.normalisedAddress,
      playedAt: Date.now(),
      playedMs,
      score: status.scores[0] ?? 0,
      isOver: !!status.outcome,
      resumeKey: autopilot ? '' : resumeKeysOf(request)[0],
      isOpen: !status.outcome && !this.isGivenUp,
      branch: this.branch,
      after: this.stored,
      replay: { rules, address, settings, seed, autopilot, ticks, log },
    };
    this.digests.set(save, this.writer.digest);
    return save;
  }
}
