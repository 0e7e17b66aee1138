/** Reads a player's file within a size limit, and words what can go wrong with one. */

export const MEBIBYTE = 1024 * 1024;

/** Why a file was refused. The message is for the player, and follows the file's name. */
export class FileProblem extends Error {}

/** The file's bytes. One over the limit is refused unread. */
export async function readFile(file: Blob, limitMiB: number): Promise<Uint8Array> {
  if (file.size > limitMiB * MEBIBYTE) {
    throw new FileProblem(`is larger than the limit of ${limitMiB} MiB.`);
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new FileProblem('could not be read. It may be a folder, or have been moved.');
  }
}

/** The full message for a refused file. Any other error is a fault, and is thrown on. */
export function describeProblem(file: File, error: unknown): string {
  if (!(error instanceof FileProblem)) throw error;
  return `“${file.name}” ${error.message} Nothing was changed.`;
}
