/** Which runs are deleted to make room. */
import type { RunWriter } from './run-transaction';

/** Besides these, the pinned runs stay, those on a top ten, and those that are on offer to resume. */
export const LATEST_KEPT = 50;
/** More than one, so that a surplus shrinks, and few, so that a restore is never wiped out at once. */
const MAX_EXPIRED = 2;

/** Call it once for each run that closes. */
export async function expireOldest(
  writer: RunWriter,
  onTopTens: ReadonlySet<string>,
): Promise<void> {
  const expired: string[] = [];
  for await (const { id, isOpen, resumeKey } of writer.oldestUnpinned(LATEST_KEPT)) {
    const isOnOffer = isOpen && (await writer.latestOpen(resumeKey, 1))[0]?.id === id;
    if (!isOnOffer && !onTopTens.has(id) && expired.push(id) === MAX_EXPIRED) break;
  }
  for (const id of expired) await writer.delete(id);
}
