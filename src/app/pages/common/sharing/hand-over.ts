/** The ways in which something leaves the page. Plain HTTP has neither a share sheet nor a clipboard. */

/** Whether the device has a share sheet that takes this. */
export function canShare(data: ShareData): boolean {
  return 'canShare' in navigator && navigator.canShare(data);
}

/** Call it straight from a press. False if the sheet could not be opened. */
export async function openShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player has dismissed the sheet, or pressed again while it was opening.
    return (
      error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)
    );
  }
}

/** False if the clipboard is missing or refused. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
