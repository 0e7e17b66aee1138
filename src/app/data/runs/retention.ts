/** Which runs are deleted to make room. */
import { ghostIdIn } from './run-save';
import type { RunWriter } from './run-transaction';

/** Pinned and restored runs do not count toward this. */
export const LATEST_KEPT = 50;

/** Deletes the older runs, except those on a top ten, on offer to resume, or raced in an open race. */
export async function expireOldest(
  writer: RunWriter,
  onTopTens: ReadonlySet<string>,
): Promise<void> {
  const ghostIds = (await writer.openKeys()).map(ghostIdIn);
  const expired: string[] = [];
  for await (const { id, isOpen, resumeKey, fingerprint } of writer.oldestUnpinned(LATEST_KEPT)) {
    const isOnOffer = isOpen && (await writer.latestOpen(resumeKey, 1))[0]?.id === id;
    if (!isOnOffer && !onTopTens.has(id) && !ghostIds.includes(fingerprint)) expired.push(id);
  }
  for (const id of expired) await writer.delete(id);
}
