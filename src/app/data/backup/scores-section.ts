/** The backup's sections for every board's top ten and for the player's name. */
import { allChanges } from '@app/shared/storage/all-changes';
import type { Change } from '@app/shared/storage/change';
import { revertValue } from '@app/shared/storage/revert';
import { undoable } from '@app/shared/storage/undoable';
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';
import { withBackup } from '../leaderboard/edits';
import { findById, type DatedEntry } from '../leaderboard/entry';
import { FIRST_NAME, type LeaderboardService } from '../leaderboard/leaderboard.service';
import { removalsOf, withRemovals } from '../leaderboard/removals';
import { revertTopTen } from '../leaderboard/revert-top-ten';
import { applyEdit, type TopTenState } from '../leaderboard/top-ten-state';
import { MAX_NAME_UNITS, MAX_POINTS } from '../score-file/codec';
import { backupSection, storedSection, type BackupSection } from './backup-section';

const MAX_ID_LENGTH = 100;
const MAX_ENTRIES = 100;
const MAX_BOARDS = 1000;
/** The last millisecond of the year 9999, which leaves later stamps room to be exact. */
const MAX_TIME = 253_402_300_799_999;

const ID = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_ID_LENGTH));
const ENTRY = v.object({
  id: ID,
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS)),
  points: wholeNumber(0, MAX_POINTS),
  added: wholeNumber(0, MAX_TIME),
});
const ENTRIES = v.pipe(
  v.array(ENTRY),
  v.maxLength(MAX_ENTRIES),
  v.check((entries) => new Set(entries.map(({ id }) => id)).size === entries.length),
);
const REMOVED = v.pipe(v.array(v.pick(ENTRY, ['id', 'points'])), v.maxLength(MAX_ENTRIES));
const BOARD = v.object({ board: ID, entries: ENTRIES, removed: v.optional(REMOVED) });
const SCORES = v.pipe(v.array(BOARD), v.maxLength(MAX_BOARDS));

type Board = v.InferOutput<typeof BOARD>;

/** Holds boards by id, so those that this release does not list are carried along. */
export function scoresSection(leaderboard: LeaderboardService): BackupSection {
  const stateOf = (board: string): TopTenState => leaderboard.stored(board).value();
  const restoreBoard = (backup: Board): Change =>
    undoable(
      leaderboard.stored(backup.board),
      (state) => merged(state, backup),
      (...states) => revertTopTen(...states, Date.now()),
    );
  return backupSection({
    key: 'scores',
    schema: SCORES,
    read: () => ({
      data: leaderboard.boardIds().flatMap((board) => boardOf(board, stateOf(board)) ?? []),
      isComplete: true,
    }),
    countNew: (boards) => boards.flatMap((backup) => newIn(backup, stateOf(backup.board))).length,
    restore: (boards) => allChanges(boards.map(restoreBoard)),
  });
}

/** A name that was chosen in this browser stays. */
export function nameSection({ lastName }: LeaderboardService): BackupSection {
  return storedSection('playerName', lastName, {
    merge: (current, backup) => (current === FIRST_NAME ? backup : current),
    revert: revertValue,
    count: (before, after) => Number(before !== after),
  });
}

function boardOf(board: string, state: TopTenState): Board | undefined {
  const [entries, removed] = [state.entries.map(portable), removalsOf(state)];
  if (removed.length > 0) return { board, entries, removed };
  return entries.length > 0 ? { board, entries } : undefined;
}

function merged(state: TopTenState, { entries, removed = [] }: Board): TopTenState {
  return withRemovals(applyEdit(state, withBackup(entries), Date.now()), removed, Date.now());
}

/** The entries that a merge would put on the list, or raise. */
function newIn(backup: Board, state: TopTenState): DatedEntry[] {
  return merged(state, backup).entries.filter(
    ({ id, points }) => findById(state.entries, id)?.points !== points,
  );
}

function portable({ id, name, points, added }: DatedEntry): DatedEntry {
  return { id, name, points, added };
}
