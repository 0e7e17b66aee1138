/** The changes of this visit that can still be taken back, in the order in which they were made. */
import { computed, Injectable, signal } from '@angular/core';
import type { Change } from '../storage/change';

export interface UndoStep {
  /** The sentence that reported the change. */
  readonly message: string;
  readonly change: Change;
}

export interface Undone {
  readonly message: string;
  readonly isSaved: boolean;
}

@Injectable({ providedIn: 'root' })
export class UndoHistoryService {
  private readonly steps = signal<readonly UndoStep[]>([]);
  private queue: Promise<unknown> = Promise.resolve();

  readonly size = computed(() => this.steps().length);
  readonly latest = computed(() => this.steps().at(-1));

  add(step: UndoStep): void {
    this.steps.update((steps) => [...steps, step]);
  }

  /** Takes back the latest change, if there is one. A slow undo ends before the next begins. */
  async undo(): Promise<Undone | undefined> {
    const step = this.latest();
    if (!step) return undefined;
    this.steps.update((steps) => steps.slice(0, -1));
    const isSaved = this.queue.then(() => step.change.undo()).catch(() => false);
    this.queue = isSaved;
    return { message: step.message, isSaved: await isSaved };
  }
}
