/**
 * Holds each recording's latest save until IndexedDB has it. A closing page cannot wait for that, so
 * a save can also be put in localStorage, where this visit or a later one finds it.
 */
import { inject, Injectable } from '@angular/core';
import { storageKey } from '@app/shared/storage/storage-key';
import { StorageService } from '@app/shared/storage/storage.service';
import type { InputLog } from '@engine/replay/replay';
import type { RunSave } from './recorded-run';

/** A key is `<prefix><number>.<branch>`. The number rises, so keys sort by age. */
const PREFIX = storageKey('run-save.', 1);
const VERSION_1_PREFIX = storageKey('run-note.', 1);
const NUMBER_DIGITS = 9;
/** A fifth of the usual quota, so that runs never take the room that scores need. */
export const MAX_PENDING_LENGTH = 1_000_000;

/** A save that this tab made. */
export interface HeldSave {
  readonly key: string;
  readonly save: RunSave;
  /** `memory` was not meant for localStorage, and `refused` did not fit there. */
  readonly place: 'memory' | 'localStorage' | 'refused';
}

/** An input log in its stored form, whose members have other names. */
export function printLog({ distinctInputs, ticks, inputIndexes }: InputLog): object {
  return { kinds: distinctInputs, ticks, picks: inputIndexes };
}

/** `pendingSaveSchema` reads it back. */
function print({ resumeKey, replay, ...facts }: RunSave): string {
  return JSON.stringify({
    ...facts,
    slot: resumeKey,
    replay: { ...replay, log: printLog(replay.log) },
  });
}

@Injectable({ providedIn: 'root' })
export class PendingSavesService {
  private readonly storage = inject(StorageService);
  private readonly byBranch = new Map<string, HeldSave>();

  get held(): HeldSave[] {
    return [...this.byBranch.values()];
  }

  /** The keys in localStorage, from any tab or visit. They sort from the oldest to the newest. */
  storedKeys(): string[] {
    return [VERSION_1_PREFIX, PREFIX].flatMap((prefix) => this.storage.keysStartingWith(prefix));
  }

  hold(save: RunSave): void {
    this.byBranch.set(save.branch, { key: this.keyOf(save), save, place: 'memory' });
  }

  /** Holds a save, and says whether it will outlast the page. */
  persist(save: RunSave): boolean {
    const [key, text] = [this.keyOf(save), print(save)];
    const others = this.storedKeys().filter((other) => other !== key);
    const length = others.reduce(
      (sum, other) => sum + (this.storage.read(other)?.length ?? 0),
      text.length,
    );
    const isSaved = length <= MAX_PENDING_LENGTH && this.storage.write(key, text);
    this.byBranch.set(save.branch, { key, save, place: isSaved ? 'localStorage' : 'refused' });
    return isSaved;
  }

  /** Forgets a held save, unless a later one has taken its place. */
  release({ key, save }: HeldSave): void {
    if (this.byBranch.get(save.branch)?.save !== save) return;
    this.byBranch.delete(save.branch);
    this.storage.remove(key);
  }

  private keyOf({ branch }: RunSave): string {
    const known = this.byBranch.get(branch)?.key;
    if (known) return known;
    const keys = [...this.storage.keysStartingWith(PREFIX), ...this.held.map(({ key }) => key)];
    const last = Math.max(0, ...keys.map((key) => parseInt(key.slice(PREFIX.length)) || 0));
    return `${PREFIX}${String(last + 1).padStart(NUMBER_DIGITS, '0')}.${branch}`;
  }
}
