/** Turns a chosen file into what the preview shows, or into the reason why there is none. */
import { looksLikeBackup } from '@app/data/backup/backup-file';
import { LIST_LENGTH } from '@app/data/leaderboard/entry';
import type { ScoreRecord } from '@app/data/score-file/codec';
import { readScoreFile, type Reading } from '@app/data/score-file/readings';
import { FileProblem, readFile } from '@app/shared/files/read-file';

const LIMIT_MIB = 1;

/** A reading, cut down to the records that could make a list. */
export interface Candidate {
  readonly label: string;
  readonly total: number;
  readonly best: readonly ScoreRecord[];
}

export interface OpenedFile {
  readonly name: string;
  /** At least one, the likeliest first. */
  readonly candidates: readonly Candidate[];
  /** The offset of the first byte that could not be read, in a damaged file. */
  readonly damagedAt?: number;
}

/** Throws a `FileProblem` if the file has no scores to offer. */
export async function openScoreFile(file: File): Promise<OpenedFile> {
  const bytes = await readFile(file, LIMIT_MIB);
  const content = await readScoreFile(bytes);
  if (content.kind === 'empty') throw new FileProblem('is empty: it holds no scores.');
  if (content.kind === 'foreign') throw new FileProblem(whyForeign(bytes));
  return {
    name: file.name,
    candidates: content.readings.map(toCandidate),
    damagedAt: content.kind === 'damaged' ? content.readings[0]?.end : undefined,
  };
}

function whyForeign(bytes: Uint8Array): string {
  return looksLikeBackup(bytes)
    ? 'is not a score file but a backup. Open it with “Restore backup” on the scores page.'
    : 'is not a score file.';
}

function toCandidate({ label, records }: Reading): Candidate {
  return { label, total: records.length, best: records.reduce(keepBest, []) };
}

/** Far quicker than sorting 200,000 records. Equal scores keep the file's order. */
function keepBest(best: readonly ScoreRecord[], record: ScoreRecord): readonly ScoreRecord[] {
  const rank = best.findLastIndex(({ points }) => points >= record.points) + 1;
  return rank < LIST_LENGTH ? best.toSpliced(rank, 0, record).slice(0, LIST_LENGTH) : best;
}
