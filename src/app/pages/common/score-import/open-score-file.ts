/** Turns a chosen file into what the preview shows, or into the reason why there is none. */
import { FileError } from '@app/data/files/file-problem';
import { readFile } from '@app/data/files/read-file';
import { LIST_LENGTH } from '@app/data/leaderboard/entry';
import type { ScoreRecord } from '@app/data/score-file/codec';
import { readScoreFile, type Reading } from '@app/data/score-file/readings';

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

/** Throws a `FileError` if the file has no scores to offer. */
export async function openScoreFile(file: File): Promise<OpenedFile> {
  const bytes = await readFile(file, LIMIT_MIB);
  const content = await readScoreFile(bytes);
  if (content.kind === 'empty') throw new FileError({ code: 'noScores' });
  if (content.kind === 'foreign') throw new FileError({ code: 'notScores' });
  if (content.kind === 'cutInFirstRecord') {
    throw new FileError({ code: 'scoresCutOff', byte: bytes.length });
  }
  return {
    name: file.name,
    candidates: content.readings.map(toCandidate),
    damagedAt: content.kind === 'damaged' ? content.readings[0]?.end : undefined,
  };
}

function toCandidate({ label, records }: Reading): Candidate {
  return { label, total: records.length, best: records.reduce(keepBest, []) };
}

/** Far quicker than sorting 200,000 records. Equal scores keep the file's order. */
function keepBest(best: readonly ScoreRecord[], record: ScoreRecord): readonly ScoreRecord[] {
  const rank = best.findLastIndex(({ points }) => points >= record.points) + 1;
  return rank < LIST_LENGTH ? best.toSpliced(rank, 0, record).slice(0, LIST_LENGTH) : best;
}
