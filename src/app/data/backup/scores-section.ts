/** The backup's sections for every board's top ten and for the player's name. */
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';
import { withBackup } from '../leaderboard/edits';
import type { DatedEntry } from '../leaderboard/entry';
import { FIRST_NAME, type LeaderboardService } from '../leaderboard/leaderboard.service';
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
const SCORES = v.pipe(v.array(v.object({ board: ID, entries: ENTRIES })), v.maxLength(MAX_BOARDS));

/** Holds boards by id, so those that this release does not list are carried along. */
export function scoresSection(leaderboard: LeaderboardService): BackupSection {
  return backupSection({
    key: 'scores',
    schema: SCORES,
    read: () =>
      leaderboard
        .boardIds()
        .map((board) => ({ board, entries: leaderboard.entries(board)().map(portable) }))
        .filter(({ entries }) => entries.length > 0),
    restore: (boards) => {
      for (const { board, entries } of boards) leaderboard.edit(board, withBackup(entries));
    },
  });
}

/** A name that was chosen in this browser stays. */
export function nameSection({ lastName }: LeaderboardService): BackupSection {
  return storedSection('playerName', lastName, (current, backup) =>
    current === FIRST_NAME ? backup : current,
  );
}

function portable({ id, name, points, added }: DatedEntry): DatedEntry {
  return { id, name, points, added };
}
