/** The top ten of every score board, kept in localStorage and in step with other tabs. */
import {
  computed,
  inject,
  Injectable,
  Injector,
  runInInjectionContext,
  untracked,
  type Signal,
} from '@angular/core';
import { StorageService } from '@app/shared/storage/storage.service';
import { storedJson } from '@app/shared/storage/stored-json';
import { StoredValue } from '@app/shared/storage/stored-value';
import * as v from 'valibot';
import { MAX_NAME_UNITS, MAX_POINTS } from '../score-file/codec';
import { renamed, undone, withRun } from './edits';
import type { DatedEntry, Entry } from './entry';
import { BOARD_KEY_PREFIX, topTenFormat } from './stored-top-ten';
import { applyEdit, type Edit, type TopTenState } from './top-ten-state';

export type { Entry };

export const FIRST_NAME = 'Player';

interface OpenTopTen {
  readonly stored: StoredValue<TopTenState>;
  readonly entries: Signal<readonly DatedEntry[]>;
}

@Injectable({ providedIn: 'root' })
export class LeaderboardService {
  private readonly injector = inject(Injector);
  private readonly storage = inject(StorageService);
  private readonly topTens = new Map<string, OpenTopTen>();

  /** The name that the next score is saved under. */
  readonly lastName = storedJson({
    name: 'player-name',
    version: 1,
    schema: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_UNITS)),
    initial: FIRST_NAME,
  });

  constructor() {
    // Read every list now, so that damage is reported as the page opens and not as it closes.
    for (const boardId of this.boardIds()) this.topTen(boardId);
  }

  /** A board's entries, best first. */
  entries(boardId: string): Signal<readonly DatedEntry[]> {
    return this.topTen(boardId).entries;
  }

  /** Every board that may hold scores, whether or not this release lists it. */
  boardIds(): string[] {
    const stored = this.storage
      .keysStartingWith(BOARD_KEY_PREFIX)
      .map((key) => key.slice(BOARD_KEY_PREFIX.length));
    return [...new Set([...stored, ...this.topTens.keys()])].sort();
  }

  /**
   * Saves a run's score at once, if it is above 0 and makes the list. A run that is recorded again
   * stays one entry, with its name and the higher of its scores.
   */
  record(boardId: string, { id, points }: Pick<Entry, 'id' | 'points'>): void {
    if (points <= 0) return;
    const name = untracked(this.lastName.value);
    this.edit(boardId, withRun({ id, name, points: Math.min(points, MAX_POINTS) }));
  }

  /** Gives an entry a name that `nameProblem` accepts, and remembers it for the next score. */
  rename(boardId: string, id: string, name: string): void {
    this.edit(boardId, renamed(id, name));
    this.lastName.update(() => name);
  }

  /** Changes a board, and returns the way to undo just that change. */
  edit(boardId: string, edit: Edit): () => void {
    const { stored, entries } = this.topTen(boardId);
    let before: readonly DatedEntry[] = [];
    stored.update((state) => {
      before = state.entries;
      return applyEdit(state, edit, Date.now());
    });
    const undo = undone(before, untracked(entries));
    this.storage.askToPersist();
    return () => void this.edit(boardId, undo);
  }

  private topTen(boardId: string): OpenTopTen {
    const topTen = this.topTens.get(boardId) ?? this.open(boardId);
    this.topTens.set(boardId, topTen);
    return topTen;
  }

  private open(boardId: string): OpenTopTen {
    const create = (): StoredValue<TopTenState> => new StoredValue(topTenFormat(boardId));
    const stored = runInInjectionContext(this.injector, create);
    return { stored, entries: computed(() => stored.value().entries) };
  }
}
