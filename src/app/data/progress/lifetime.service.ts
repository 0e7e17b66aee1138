/** Keeps the lifetime figures. Those of a game in play are held in memory until it stops. */
import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { newId } from '@app/shared/storage/new-id';
import { storageKey } from '@app/shared/storage/storage-key';
import { StorageService } from '@app/shared/storage/storage.service';
import { storedJson } from '@app/shared/storage/stored-json';
import { addByGame, addFigures } from './figures';
import type { Lifetime, RunMark, Stint } from './lifetime';
import { figuresIn, lifetimeSchema, NO_LIFETIME, startOf, withStint } from './lifetime';

const KEY = { name: 'lifetime', version: 1 };

/** Another tab's write this soon after a save may not have seen it. */
const CLASH_MS = 5000;

@Injectable({ providedIn: 'root' })
export class LifetimeService {
  readonly stored = storedJson<Lifetime>({ ...KEY, schema: lifetimeSchema, initial: NO_LIFETIME });

  private readonly held = signal<Stint | null>(null);
  private readonly storedFigures = computed(() => figuresIn(this.stored.value()));
  private lastSave: { readonly time: number; readonly repeat: () => void } | undefined;

  /** Every browser's figures, with those of the game in play. */
  readonly figures = computed(() => {
    const held = this.held();
    return addByGame(this.storedFigures(), held ? { [held.game]: held.figures } : {});
  });
  /** When the first game was counted. */
  readonly since = computed(() => startOf(this.stored.value()));

  constructor() {
    inject(StorageService)
      .changes$.pipe(takeUntilDestroyed())
      .subscribe(({ key, newValue }) => {
        if (key !== storageKey(KEY.name, KEY.version) || newValue === null) return;
        if (this.lastSave && Date.now() - this.lastSave.time < CLASH_MS) this.lastSave.repeat();
      });
  }

  /** How far a run has been counted, here or in another tab. */
  markOf(runId: string): RunMark | undefined {
    const held = this.held();
    return held?.runId === runId ? held.mark : this.stored.value().runs[runId];
  }

  /** Adds to what is held. What was held of another run is saved first. */
  hold(stint: Stint): void {
    if (this.held()?.runId !== stint.runId) this.save();
    this.held.update((held) =>
      held ? { ...stint, figures: addFigures(held.figures, stint.figures) } : stint,
    );
  }

  save(): void {
    const stint = this.held();
    if (!stint) return;
    const first = { device: newId(), since: Date.now() };
    const write = (): void => void this.stored.update((now) => withStint(now, stint, first));
    write();
    this.held.set(null);
    this.lastSave = { time: Date.now(), repeat: write };
  }
}
