/** Tells the app's text files by their content, since mail and chat programs rename files. */
import { looksLikeBackup } from '@app/data/backup/backup-file';
import { readEnds } from '@app/data/files/read-file';
import { looksLikeReplay } from '../sharing/replay-file';
import { looksLikeMap, startsAsLevel } from './level-file';

export type FileKind = 'scores' | 'replay' | 'backup' | 'level';

/**
 * The kind that a file declares itself to be, whatever its size or state. A score file has no header,
 * so it declares none.
 */
export async function declaredKindOf(file: Blob): Promise<Exclude<FileKind, 'scores'> | undefined> {
  // Both ends, because a tool that rewrites JSON may put a backup's format last.
  const ends = await readEnds(file);
  // A level's name may be anything, and a backup that holds levels may look like a map.
  if (startsAsLevel(ends)) return 'level';
  if (looksLikeBackup(ends)) return 'backup';
  if (looksLikeReplay(ends)) return 'replay';
  return looksLikeMap(ends) ? 'level' : undefined;
}
