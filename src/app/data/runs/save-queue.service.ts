/** Every save that is not in IndexedDB yet, from this tab, other tabs and earlier visits. */
import { inject, Injectable } from '@angular/core';
import { StorageService } from '@app/shared/storage/storage.service';
import { encodeReplay } from '@engine/replay/codec/codec';
import { MAX_TICKS } from '@engine/replay/replay';
import { ReplayError } from '@engine/replay/replay-problem';
import * as v from 'valibot';
import type { KeptRun } from './kept-run';
import { afterSave, updated, type EncodedSave, type RunUpdate } from './merging';
import { PendingSavesService } from './pending-saves.service';
import { withWholeLog } from './rejoin';
import type { RunSave, SaveResult } from './run-save';
import { pendingSaveSchema } from './stored-formats';

/** Above the order of every stored run, with room for as many pending ones as there can be. */
const PENDING_ORDER = 9e15;

export interface QueuedSave {
  readonly key: string;
  readonly save: RunSave;
  /** Takes it off the queue, unless its recording has made a later save meanwhile. */
  remove(): void;
}

/** Rejects with a `ReplayError` if the run is beyond a replay's limits. */
export async function encoded(save: RunSave): Promise<EncodedSave> {
  if (save.replay.ticks > MAX_TICKS)
    throw new ReplayError({ code: 'tooManyTicks', limit: MAX_TICKS });
  return { ...save, code: save.after ? '' : await encodeReplay(save.replay) };
}

async function updateFor(
  kept: KeptRun | undefined,
  save: RunSave,
  order: number,
): Promise<RunUpdate | SaveResult> {
  const ready = await encoded(save).catch(() => null);
  return ready ? afterSave(kept?.summary, ready, order) : 'refused';
}

@Injectable({ providedIn: 'root' })
export class SaveQueueService {
  private readonly pending = inject(PendingSavesService);
  private readonly storage = inject(StorageService);

  /** The oldest first. A text that cannot be read is passed over, and left as it is. */
  all(): QueuedSave[] {
    const own = this.pending.held.map((held) => ({
      ...held,
      remove: () => this.pending.release(held),
    }));
    const others = this.pending
      .storedKeys()
      .filter((key) => !own.some((held) => held.key === key))
      .flatMap((key) => this.readStored(key) ?? []);
    return [...others, ...own].sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  /** The runs that have saves here, as they will be once those are stored. The newest is first. */
  async preview(storedRun: (id: string) => Promise<KeptRun | undefined>): Promise<KeptRun[]> {
    const runs = new Map<string, KeptRun>();
    for (const [index, { save }] of this.all().entries()) {
      const kept = runs.get(save.id) ?? (await storedRun(save.id));
      const order = PENDING_ORDER + index;
      let update = await updateFor(kept, save, order);
      const whole = update === 'diverged' && (await withWholeLog(save, kept));
      if (whole) update = await updateFor(kept, whole, order);
      if (typeof update === 'object') runs.set(save.id, updated(kept, update));
    }
    return [...runs.values()].sort((a, b) => b.summary.order - a.summary.order);
  }

  removeRun(id: string): void {
    for (const queued of this.all()) if (queued.save.id === id) queued.remove();
  }

  private readStored(key: string): QueuedSave | undefined {
    const text = this.storage.read(key);
    const read = v.safeParse(pendingSaveSchema, text);
    if (!read.success) return undefined;
    const remove = (): void => {
      if (this.storage.read(key) === text) this.storage.remove(key);
    };
    return { key, save: read.output, remove };
  }
}
