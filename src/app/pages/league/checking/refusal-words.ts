/** Why a result was refused, and where it was found. */
import { describeReplayProblem } from '@app/game/replay-problems';
import { isolate } from '@app/shared/language/isolate';
import type { SentResult } from './find-results';
import type { Reason } from './sort-out';

export function reasonSentence(reason: Reason): string {
  switch (reason.code) {
    case 'otherGame':
      return $localize`This is a run of another game, or with other settings.`;
    case 'otherSeed':
      return $localize`This run has another seed, so it was not started from the league’s link.`;
    case 'autopilot':
      return $localize`The autopilot played this run.`;
    case 'unplayable':
      return $localize`This replay is damaged: the game cannot play it through.`;
    case 'damaged':
      return describeReplayProblem(reason.problem);
    case 'noName':
      return $localize`This result’s name is missing, cut off or too long. Type one to count it.`;
    case 'copy':
      return $localize`This is a copy: it has the same moves as the entry of ${isolate(reason.of)}:name:.`;
  }
}

export function placeOf({ file, line }: SentResult): string {
  if (file === undefined) return $localize`Line ${line}:line: of the pasted text`;
  return line === 1 ? isolate(file) : $localize`${isolate(file)}:file:, line ${line}:line:`;
}
