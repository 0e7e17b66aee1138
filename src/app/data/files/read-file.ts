/** Reads a player's file within a size limit. */
import { FileError } from './file-problem';

export const MEBIBYTE = 1024 * 1024;

/** The file's bytes. One over the limit is refused unread. */
export async function readFile(file: Blob, limitMiB: number): Promise<Uint8Array> {
  if (file.size > limitMiB * MEBIBYTE) throw new FileError({ code: 'tooLarge', limitMiB });
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new FileError({ code: 'unreadable' });
  }
}
