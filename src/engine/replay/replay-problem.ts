/** Why a replay is refused, as a code with its values. The page puts it into words. */

export type ReplayProblem =
  // The text around the packed bytes.
  | { readonly code: 'empty' | 'badStart' | 'cutOffAtStart' | 'badChecksum' }
  | { readonly code: 'cutOff'; readonly found: number; readonly expected: number }
  | { readonly code: 'newerFormat'; readonly format: number; readonly latest: number }
  // The packed bytes.
  | { readonly code: 'badCompression' | 'badHeader' | 'incompleteInput' | 'inputOutsideRun' }
  | { readonly code: 'tooLarge'; readonly limitMiB: number }
  | { readonly code: 'tooManyTicks' | 'tooManyInputs'; readonly limit: number }
  // The run, as the game's rules see it.
  | { readonly code: 'wrongGame' | 'unknownValue' | 'refusedMove' | 'stepAfterEnd' }
  | { readonly code: 'newerRules' | 'unknownRules'; readonly version: number };

export class ReplayError extends Error {
  constructor(readonly problem: ReplayProblem) {
    super(problem.code);
  }
}
