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
import type { Change } from '@app/shared/storage/change';
import { StorageService } from '@app/shared/storage/storage.service';
import { storedJson } from '@app/shared/storage/stored-json';
import { StoredValue } from '@app/shared/storage/stored-value';
import { undoable } from '@app/shared/storage/undoable';
import * as v from 'valibot';
import { MAX_NAME_UNITS, MAX_POINTS, sameRecord } from '../score-file/codec';
import { renamed, withRun } from './edits';
import { findById, type DatedEntry, type Entry, type RunPoints } from './entry';
import { FIRST_NAME } from './first-name';
import { revertTopTen } from './revert-top-ten';
import { BOARD_KEY_PREFIX, topTenFormat } from './stored-top-ten';
import { applyEdit, isRemoved, type Edit, type TopTenState } from './top-ten-state';

export { FIRST_NAME, type Entry };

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
   * stays one entry, with its name and the higher of its scores. One that the player removed stays
   * away until it scores more. Says whether the run is now on the stored list.
   */
  record(boardId: string, { id, points }: RunPoints): boolean {
    if (points <= 0) return false;
    const run = { id, name: untracked(this.lastName.value), points: Math.min(points, MAX_POINTS) };
    this.stored(boardId).update((state) =>
      isRemoved(state, run) ? state : applyEdit(state, withRun(run), Date.now()),
    );
    return untracked(() => this.isSaved(boardId, id));
  }

  /**
   * Gives an entry a name that `nameProblem` accepts, and remembers it for the next score. Says
   * whether the board was stored.
   */
  rename(boardId: string, id: string, name: string): boolean {
    const { isSaved } = this.change(boardId, renamed(id, name));
    this.lastName.update(() => name);
    return isSaved;
  }

  /** Changes a board. The answer says whether that was stored, and can undo just that change. */
  change(boardId: string, edit: Edit): Change {
    const change = (state: TopTenState): TopTenState => applyEdit(state, edit, Date.now());
    return undoable(this.stored(boardId), change, (...states) =>
      revertTopTen(...states, Date.now()),
    );
  }

  /** The same as `change`, for a caller that reports nothing. Returns the way to undo it. */
  edit(boardId: string, edit: Edit): () => void {
    const change = this.change(boardId, edit);
    return () => void change.undo();
  }

  /** The entries that a reload would find. It reads a signal. */
  savedEntries(boardId: string): readonly DatedEntry[] {
    return this.stored(boardId).saved().entries;
  }

  /** Whether an entry is listed, and stored with the name and points that it shows. */
  isSaved(boardId: string, id: string): boolean {
    const shown = findById(this.entries(boardId)(), id);
    const saved = findById(this.savedEntries(boardId), id);
    return !!shown && !!saved && sameRecord(shown, saved);
  }

  /** A board as it is stored, tombstones included. */
  stored(boardId: string): StoredValue<TopTenState> {
    return this.topTen(boardId).stored;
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
