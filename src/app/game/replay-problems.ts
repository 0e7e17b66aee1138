/** Every reason why a replay cannot be opened, and the sentence for each. */
import { icu } from '@app/shared/formatting/icu';
import { isolate } from '@app/shared/language/isolate';
import { ReplayError, type ReplayProblem } from '@engine/replay/replay-problem';

/** The engine's problems, and those of finding a replay and the screen that shows it. */
export type OpeningProblem =
  | ReplayProblem
  | { readonly code: 'notKept' | 'runsUnreadable' | 'fileClosed' | 'modeNotLoaded' }
  | { readonly code: 'unknownMode'; readonly mode: string }
  | { readonly code: 'badAddress'; readonly parameter: string }
  | { readonly code: 'wrongSettings'; readonly title: string };

export class OpeningError extends Error {
  constructor(readonly problem: OpeningProblem) {
    super(problem.code);
  }
}

/** The problem that an error carries. Any other error is a fault, and is thrown on. */
export function openingProblemOf(error: unknown): OpeningProblem {
  if (error instanceof OpeningError || error instanceof ReplayError) return error.problem;
  throw error;
}

export function describeReplayProblem(problem: OpeningProblem): string {
  switch (problem.code) {
    case 'empty':
      return $localize`This replay is empty.`;
    case 'badStart':
      return $localize`This replay is damaged: it does not begin as a replay does.`;
    case 'cutOffAtStart':
      return $localize`This replay is cut off: only its first characters are here.`;
    case 'cutOff':
      return icu(
        $localize`This replay is cut off: only {found} of {expected, plural, one {# character is} other {# characters are}} here.`,
        { found: problem.found, expected: problem.expected },
      );
    case 'badChecksum':
      return $localize`This replay is damaged: some of its characters were changed.`;
    case 'newerFormat':
      return $localize`This replay is from a newer version of Snake Arcade: it is in format ${problem.format}:format:, and this one reads ${problem.latest}:latest:.`;
    case 'badCompression':
      return $localize`This replay is damaged: it cannot be unpacked.`;
    case 'badHeader':
      return $localize`This replay is damaged: its description of the run is missing or wrong.`;
    case 'incompleteInput':
      return $localize`This replay is damaged: an input is incomplete.`;
    case 'inputOutsideRun':
      return $localize`This replay is damaged: an input lies outside the run.`;
    case 'tooLarge':
      return $localize`This replay is larger than the limit of ${problem.limitMiB}:limitMiB: MiB unpacked.`;
    case 'tooManyTicks':
      return icu(
        $localize`This replay is longer than the limit of {limit, plural, one {# tick} other {# ticks}}.`,
        { limit: problem.limit },
      );
    case 'tooManyInputs':
      return icu(
        $localize`This replay is damaged: it has more than {limit, plural, one {# input} other {# inputs}} in one tick.`,
        { limit: problem.limit },
      );
    case 'wrongGame':
      return $localize`This replay is damaged: it is not a run of the game that it names.`;
    case 'unknownValue':
      return $localize`This replay is damaged: it holds a setting or an input that the game does not have.`;
    case 'refusedMove':
      return $localize`This replay is damaged: it holds a move that the game refuses.`;
    case 'stepAfterEnd':
      return $localize`This replay is damaged: it goes on after the game is over.`;
    case 'newerRules':
      return $localize`This replay is from a newer version of Snake Arcade: it needs version ${problem.version}:version: of the rules.`;
    case 'unknownRules':
      return $localize`This replay is damaged: there is no version ${problem.version}:version: of the rules.`;
    case 'notKept':
      return $localize`This replay is not kept in this browser. To send a run, use “Share”.`;
    case 'runsUnreadable':
      return $localize`The runs that this browser keeps cannot be read just now. Reload the page to try again.`;
    case 'fileClosed':
      return $localize`This replay came from a file. Open the file again on the Replays page.`;
    case 'modeNotLoaded':
      return $localize`This replay needs a game that could not be loaded. Check the connection.`;
    case 'unknownMode':
      return $localize`This replay is from a newer version of Snake Arcade: this one has no game called “${isolate(problem.mode)}:mode:”.`;
    case 'badAddress':
      return $localize`This replay is damaged, or from a newer version: this one does not accept its value for “${isolate(problem.parameter)}:parameter:”.`;
    case 'wrongSettings':
      return $localize`This replay is damaged: its settings are not those of ${isolate(problem.title)}:title:.`;
  }
}
