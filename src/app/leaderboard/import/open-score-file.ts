/** Turns a chosen file into what the preview shows, or into the reason why there is none. */
import { decodeText } from '../../files/decode-text';
import { FileProblem, readFile } from '../../files/read-file';
import { LIST_LENGTH } from '../entry';
import type { ScoreRecord } from '../file/codec';
import { readScoreFile, type Reading } from '../file/readings';

const LIMIT_MIB = 1;
const BACKUP_MARK = /"format"\s*:\s*"snake-arcade-backup"/;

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
  const content = readScoreFile(bytes);
  if (content.kind === 'empty') throw new FileProblem('is empty: it holds no scores.');
  if (content.kind === 'foreign') throw new FileProblem(whyForeign(bytes));
  return {
    name: file.name,
    candidates: content.readings.map(toCandidate),
    damagedAt: content.kind === 'damaged' ? content.readings[0]?.end : undefined,
  };
}

function whyForeign(bytes: Uint8Array): string {
  return BACKUP_MARK.test(decodeText(bytes) ?? '')
    ? 'is not a score file but a backup. Open it with “Restore backup” on the scores page.'
    : 'is not a score file.';
}

function toCandidate({ label, records }: Reading): Candidate {
  // The sort is stable, so equal scores keep the file's order.
  const best = records.toSorted((a, b) => b.points - a.points).slice(0, LIST_LENGTH);
  return { label, total: records.length, best };
}
