/** Every reason why a replay cannot be opened, and the sentence for each. */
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
      return 'This replay is empty.';
    case 'badStart':
      return 'This replay is damaged: it does not begin as a replay does.';
    case 'cutOffAtStart':
      return 'This replay is cut off: only its first characters are here.';
    case 'cutOff':
      return `This replay is cut off: only ${problem.found} of ${problem.expected} characters are here.`;
    case 'badChecksum':
      return 'This replay is damaged: some of its characters were changed.';
    case 'newerFormat':
      return `This replay is from a newer version of Snake Arcade: it is in format ${problem.format}, and this one reads ${problem.latest}.`;
    case 'badCompression':
      return 'This replay is damaged: it cannot be unpacked.';
    case 'badHeader':
      return 'This replay is damaged: its description of the run is missing or wrong.';
    case 'incompleteInput':
      return 'This replay is damaged: an input is incomplete.';
    case 'inputOutsideRun':
      return 'This replay is damaged: an input lies outside the run.';
    case 'tooLarge':
      return `This replay is larger than the limit of ${problem.limitMiB} MiB unpacked.`;
    case 'tooManyTicks':
      return `This replay is longer than the limit of ${problem.limit.toLocaleString('en')} ticks.`;
    case 'tooManyInputs':
      return `This replay is damaged: it has more than ${problem.limit} inputs in one tick.`;
    case 'wrongGame':
      return 'This replay is damaged: it is not a run of the game that it names.';
    case 'unknownValue':
      return 'This replay is damaged: it holds a setting or an input that the game does not have.';
    case 'refusedMove':
      return 'This replay is damaged: it holds a move that the game refuses.';
    case 'stepAfterEnd':
      return 'This replay is damaged: it goes on after the game is over.';
    case 'newerRules':
      return `This replay is from a newer version of Snake Arcade: it needs version ${problem.version} of the rules.`;
    case 'unknownRules':
      return `This replay is damaged: there is no version ${problem.version} of the rules.`;
    case 'notKept':
      return 'This replay is not kept in this browser. To send a run, use “Share”.';
    case 'runsUnreadable':
      return 'The runs that this browser keeps cannot be read just now. Reload the page to try again.';
    case 'fileClosed':
      return 'This replay came from a file. Open the file again on the Replays page.';
    case 'modeNotLoaded':
      return 'This replay needs a game that could not be loaded. Check the connection.';
    case 'unknownMode':
      return `This replay is from a newer version of Snake Arcade: this one has no game called “${problem.mode}”.`;
    case 'badAddress':
      return `This replay is damaged, or from a newer version: this one does not accept its value for “${problem.parameter}”.`;
    case 'wrongSettings':
      return `This replay is damaged: its settings are not those of ${problem.title}.`;
  }
}
