/** Counts a person's play, each step once, and awards the achievements that it earns. */
import { effect, inject, Injectable, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import type { Figures } from '@app/data/progress/figures';
import { isBeyond } from '@app/data/progress/lifetime';
import { LifetimeService } from '@app/data/progress/lifetime.service';
import { GameEngineService } from '@app/game/game-engine.service';
import type { SessionRequest } from '@app/session/session-request';
import { lastChanceToSave } from '@app/shared/storage/last-chance';
import type { Frame } from '@engine/runtime/protocol';
import { AchievementsService } from './achievements.service';
import { figuresOf, gameOf, scoreOf } from './frame-figures';
import { NoticesService } from './notices.service';

@Injectable({ providedIn: 'root' })
export class ProgressTrackerService {
  private readonly engine = inject(GameEngineService);
  private readonly lifetime = inject(LifetimeService);
  private readonly achievements = inject(AchievementsService);
  private readonly notices = inject(NoticesService);
  private last: Frame | undefined;
  private lastFigures = '';
  /** The skins that are still to be announced. */
  private lockedSkins = [...this.achievements.skinLocks().keys()];

  constructor() {
    const { totalStars } = inject(AdventureProgressService);
    lastChanceToSave()
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.save());
    effect(() => {
      // A run that is left or restarted sends no last frame.
      this.engine.setup();
      untracked(() => this.save());
    });
    effect(() => {
      // A level's stars may be recorded after its last frame.
      totalStars();
      untracked(() => {
        if (this.last?.phase !== 'over' || !this.isCurrent(this.last)) return;
        this.award();
        this.save();
      });
    });
  }

  /** Takes the frames of a person's runs, in order. They may come late. */
  take(request: SessionRequest, frame: Frame): void {
    const figures = this.count(request, frame);
    this.last = frame;
    if (figures && (this.isNews(figures) || frame.phase === 'over')) this.award();
    // Nothing is written in mid-play, where a failed write would bring up a warning.
    if (frame.phase !== 'running' || !this.isCurrent(frame)) this.save();
  }

  /** What the frame adds, or null if it is no new step. */
  private count(request: SessionRequest, frame: Frame): Figures | null {
    const { runId, tick, playedMs, events } = frame;
    const counted = this.lifetime.markOf(runId);
    const reached = { tick, isOver: frame.phase === 'over' };
    if (!events.some(({ name }) => name === 'tick') || !isBeyond(reached, counted)) return null;
    // A resumed run begins with a frame that has no step, so only a new run has none before it.
    const msBefore = this.last?.runId === runId ? this.last.playedMs : 0;
    const ms = Math.max(0, Math.round(playedMs) - Math.round(msBefore));
    const topScore = counted?.topScore ?? 0;
    const figures = figuresOf({ request, frame, ms, topScore });
    this.lifetime.hold({
      runId,
      game: gameOf(request),
      figures,
      mark: { ...reached, topScore: Math.max(topScore, scoreOf(request, frame)) },
    });
    return figures;
  }

  /** Most steps add only time, and are not worth measuring every achievement again. */
  private isNews({ counts, peaks }: Figures): boolean {
    const before = this.lastFigures;
    this.lastFigures = JSON.stringify([{ ...counts, ms: 0 }, peaks]);
    return this.lastFigures !== before;
  }

  private award(): void {
    for (const achievement of this.achievements.claim()) this.notices.showAchievement(achievement);
    const locks = this.achievements.skinLocks();
    for (const id of this.lockedSkins) if (!locks.has(id)) this.notices.showSkin(id);
    this.lockedSkins = [...locks.keys()];
  }

  private save(): void {
    this.lifetime.save();
    this.achievements.saveClaimed();
  }

  private isCurrent({ runId }: Frame): boolean {
    return runId === this.engine.setup()?.id;
  }
}
