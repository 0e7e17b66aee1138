/** Rescues a save whose run another tab has played on meanwhile. */
import { inputsFrom, LogWriter } from '@engine/replay/log-writer';
import { replayOf, type KeptRun } from './kept-run';
import type { RunSave } from './run-save';

/**
 * The same save with its whole log, the start of which is taken from the kept run. Null if it has
 * no new steps, or the kept run does not pass through the point where its log begins.
 */
export async function withWholeLog(
  save: RunSave,
  kept: KeptRun | undefined,
): Promise<RunSave | null> {
  const { after, replay } = save;
  if (!kept || !after || replay.ticks <= after.ticks || kept.summary.ticks < after.ticks)
    return null;
  const stored = await replayOf(kept).catch(() => null);
  if (!stored) return null;
  const writer = new LogWriter();
  writer.add(inputsFrom(stored.log, 0).filter(({ tick }) => tick < after.ticks));
  if (writer.digest !== after.digest) return null;
  writer.add(inputsFrom(replay.log, 0));
  return { ...save, after: null, replay: { ...replay, log: writer.log } };
}
