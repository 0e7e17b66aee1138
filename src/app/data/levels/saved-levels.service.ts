/** The player's own levels. Each has a key of its own, so that two tabs never overwrite each other's. */
import {
  computed,
  inject,
  Injectable,
  Injector,
  runInInjectionContext,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Change } from '@app/shared/storage/change';
import { newId } from '@app/shared/storage/new-id';
import { revertValue } from '@app/shared/storage/revert';
import { storageKey } from '@app/shared/storage/storage-key';
import { StorageService } from '@app/shared/storage/storage.service';
import { storedJson, type StoredJson } from '@app/shared/storage/stored-json';
import { undoable } from '@app/shared/storage/undoable';
import { writeLevel } from '@games/snake/level/formats/level-text';
import type { Level } from '@games/snake/level/model/level';
import * as v from 'valibot';
import { LEVEL_ID, STORED_LEVEL, type SavedLevel, type StoredLevel } from './saved-level';

const VERSION = 1;
const NAME_PREFIX = 'level.';
const KEY_PREFIX = storageKey(NAME_PREFIX, VERSION);

/** Null once the level is deleted, which other tabs hear of like any change. */
type Slot = StoredJson<StoredLevel | null>;

@Injectable({ providedIn: 'root' })
export class SavedLevelsService {
  private readonly injector = inject(Injector);
  private readonly slots = signal<ReadonlyMap<string, Slot>>(new Map());

  /** The latest changed first. */
  readonly all = computed((): readonly SavedLevel[] =>
    [...this.slots().keys()]
      .flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => b.changed - a.changed),
  );

  constructor() {
    const storage = inject(StorageService);
    storage.changes$.pipe(takeUntilDestroyed()).subscribe(({ key }) => this.follow(key ?? ''));
    for (const key of storage.keysStartingWith(KEY_PREFIX)) this.follow(key);
  }

  /** It reads signals. */
  find(id: string): SavedLevel | undefined {
    const stored = this.slots().get(id)?.value();
    return stored ? { id, ...stored } : undefined;
  }

  /** Whether a reload would find the level as it is now. It reads signals. */
  isSaved(id: string): boolean {
    const slot = this.slots().get(id);
    return slot?.value()?.text === slot?.saved()?.text;
  }

  save(id: string, level: Level): Change {
    return this.put({ id, text: writeLevel(level), changed: Date.now() });
  }

  put({ id, text, changed }: SavedLevel): Change {
    return undoable(this.slot(id), () => ({ text, changed }), revertValue);
  }

  /** Adds a level from outside, unless the very same is here already. Gives its id. */
  adopt(level: Level): string {
    const text = writeLevel(level);
    const twin = this.all().find((saved) => saved.text === text);
    if (twin) return twin.id;
    const id = newId();
    this.save(id, level);
    return id;
  }

  remove(id: string): Change {
    return undoable(this.slot(id), () => null, revertValue);
  }

  private follow(key: string): void {
    const id = key.slice(KEY_PREFIX.length);
    if (key.startsWith(KEY_PREFIX) && LEVEL_ID.test(id)) this.slot(id);
  }

  private slot(id: string): Slot {
    const known = untracked(this.slots).get(id);
    if (known) return known;
    const schema = v.nullable(STORED_LEVEL);
    const slot = runInInjectionContext(this.injector, () =>
      storedJson({ name: NAME_PREFIX + id, version: VERSION, schema, initial: null }),
    );
    this.slots.update((slots) => new Map(slots).set(id, slot));
    return slot;
  }
}
