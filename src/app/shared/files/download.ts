/** Hands the player a file. */

/** Long enough for a browser that first asks where to save. */
const LINK_LIFETIME_MS = 60_000;

export function download(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFETIME_MS);
}
