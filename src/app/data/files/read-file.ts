/** Reads a player's file within a size limit. */
import { FileError } from './file-problem';

export const MEBIBYTE = 1024 * 1024;
const END_BYTES = 4096;

/** The file's bytes. One over the limit is refused unread. */
export async function readFile(file: Blob, limitMiB: number): Promise<Uint8Array> {
  if (file.size > limitMiB * MEBIBYTE) throw new FileError({ code: 'tooLarge', limitMiB });
  return bytesOf(file);
}

/** The start and the end of a file of any size, joined. A small file is read whole. */
export function readEnds(file: Blob): Promise<Uint8Array> {
  if (file.size <= 2 * END_BYTES) return bytesOf(file);
  // An even offset keeps the units of UTF-16 whole.
  const lastPart = file.slice(file.size - END_BYTES - (file.size % 2));
  return bytesOf(new Blob([file.slice(0, END_BYTES), lastPart]));
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new FileError({ code: 'unreadable' });
  }
}
