/** Why a result was refused, and where it was found. */
import { describeReplayProblem } from '@app/game/replay-problems';
import { isolated } from '../../common/sharing/sender';
import type { SentResult } from './find-results';
import type { Reason } from './sort-out';

export function reasonSentence(reason: Reason): string {
  switch (reason.code) {
    case 'otherGame':
      return 'This is a run of another game, or with other settings.';
    case 'otherSeed':
      return 'This run has another seed, so it was not started from the league’s link.';
    case 'autopilot':
      return 'The autopilot played this run.';
    case 'unplayable':
      return 'This replay is damaged: the game cannot play it through.';
    case 'damaged':
      return describeReplayProblem(reason.problem);
    case 'noName':
      return 'This result’s name is missing, cut off or too long. Type one to count it.';
    case 'copy':
      return `This is a copy: it has the same moves as the entry of ${isolated(reason.of)}.`;
  }
}

export function placeOf({ file, line }: SentResult): string {
  if (file === undefined) return `Line ${line} of the pasted text`;
  return line === 1 ? file : `${file}, line ${line}`;
}
