/** Tells the app's text files by their content, since mail and chat programs rename files. */
import { looksLikeBackup } from '@app/data/backup/backup-file';
import { readEnds } from '@app/data/files/read-file';
import { looksLikeReplay } from '../sharing/replay-file';

export type FileKind = 'scores' | 'replay' | 'backup';

/**
 * The kind that a file declares itself to be, whatever its size or state. A score file has no header,
 * so it declares none.
 */
export async function declaredKindOf(file: Blob): Promise<'replay' | 'backup' | undefined> {
  // Both ends, because a tool that rewrites JSON may put a backup's format last.
  const ends = await readEnds(file);
  if (looksLikeBackup(ends)) return 'backup';
  return looksLikeReplay(ends) ? 'replay' : undefined;
}
