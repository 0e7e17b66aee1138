/** The level that is being edited. It outlives the page, so a test run comes back to the same history. */
import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { levelOf } from '@app/data/levels/saved-level';
import { SavedLevelsService } from '@app/data/levels/saved-levels.service';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import type { Size } from '@engine/geometry';
import { fatalFlawsOf, warningsOf } from '@games/snake/level/flaws';
import { sizeOfLevel, type Level } from '@games/snake/level/model/level';
import { blankLevel } from '../editing/blank-level';
import {
  historyOf,
  redone,
  undone,
  withEdit,
  withStep,
  type Edit,
  type History,
} from '../editing/history';

const RUN_LOST = $localize`The level has changed, so its winning run is taken off. Undo brings it back.`;

/** Few enough cells on a phone that each is the size of a fingertip. */
function newLevelSize(): Size {
  if (matchMedia('(max-height: 30rem)').matches) return { width: 14, height: 9 };
  if (matchMedia('(max-width: 40rem)').matches) return { width: 11, height: 11 };
  return { width: 20, height: 13 };
}

@Injectable({ providedIn: 'root' })
export class DraftService {
  private readonly levels = inject(SavedLevelsService);
  private readonly feedback = inject(FeedbackService);
  private readonly openId = signal('');
  private readonly history = signal(historyOf(blankLevel(newLevelSize())));
  /** The stored text that the history has taken in. Any other comes from another tab or an undo. */
  private knownText: string | undefined;

  readonly id = this.openId.asReadonly();
  readonly level = computed(() => this.history().present);
  readonly size = computed(() => sizeOfLevel(this.level()), {
    equal: (a, b) => a.width === b.width && a.height === b.height,
  });
  readonly canUndo = computed(() => this.history().past.length > 0);
  readonly canRedo = computed(() => this.history().future.length > 0);
  readonly isSaved = computed(() => this.levels.isSaved(this.id()));
  readonly fatalFlaws = computed(() => fatalFlawsOf(this.level()));
  /** The fatal ones first. */
  readonly flaws = computed(() => [...this.fatalFlaws(), ...warningsOf(this.level())]);

  constructor() {
    effect(() => {
      this.levels.find(this.id());
      untracked(() => this.takeInStored());
    });
  }

  /** An id that is not stored opens a new level, which is stored at its first change. */
  open(id: string): void {
    if (id === this.id()) return;
    const saved = this.levels.find(id);
    this.openId.set(id);
    this.knownText = saved?.text;
    this.history.set(historyOf(saved ? levelOf(saved) : blankLevel(newLevelSize())));
  }

  /** Edits of one group in a row, such as the letters of a name, are one step to undo. */
  edit(edit: Edit, group?: string): void {
    const before = this.level();
    this.change((history) => withEdit(history, edit, group));
    const hasLostRun = before.solution && !this.level().solution && edit(before).solution;
    if (hasLostRun) this.feedback.brief(RUN_LOST);
  }

  set(fields: Partial<Level>, group?: string): void {
    this.edit((level) => ({ ...level, ...fields }), group);
  }

  undo(): void {
    this.change(undone);
  }

  redo(): void {
    this.change(redone);
  }

  private change(change: (history: History) => History): void {
    this.takeInStored();
    const before = this.level();
    this.history.update(change);
    if (this.level() === before) return;
    this.levels.save(this.id(), this.level());
    this.knownText = this.levels.find(this.id())?.text;
  }

  /** Another tab's change becomes a step, so that Undo brings back what was here. */
  private takeInStored(): void {
    const saved = this.levels.find(this.id());
    if (!saved || saved.text === this.knownText) return;
    this.knownText = saved.text;
    this.history.update((history) => withStep(history, levelOf(saved)));
  }
}
