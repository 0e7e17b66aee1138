/** Every reason why a player's file is refused, and the sentence for each. */
import { describeReplayProblem } from '@app/game/replay-problems';
import type { ReplayProblem } from '@engine/replay/replay-problem';

export type FileProblem =
  | { readonly code: 'unreadable' | 'empty' | 'noKind' }
  | { readonly code: 'tooLarge' | 'noKindAndTooLarge'; readonly limitMiB: number }
  // Score files.
  | { readonly code: 'noScores' | 'notScores' }
  | { readonly code: 'scoresCutOff'; readonly byte: number }
  // Replay files.
  | { readonly code: 'notReplay' }
  | { readonly code: 'badReplay'; readonly cause: ReplayProblem }
  // Levels. The cause is a sentence.
  | { readonly code: 'badLevel'; readonly cause: string }
  // Backups.
  | { readonly code: 'notBackup' | 'backupCutOff' | 'notText' | 'badBackupHeader' | 'noSections' }
  | { readonly code: 'badJson'; readonly line: number; readonly column: number }
  | { readonly code: 'newerBackup'; readonly version: number; readonly latest: number }
  | { readonly code: 'badValue'; readonly path: string };

export class FileError extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem.code);
  }
}

function sentenceFor(problem: FileProblem, name: string): string {
  switch (problem.code) {
    case 'unreadable':
      return `“${name}” could not be read. It may be a folder, or have been moved.`;
    case 'empty':
      return `“${name}” is empty.`;
    case 'tooLarge':
      return `“${name}” is larger than the limit of ${problem.limitMiB} MiB.`;
    case 'noKind':
      return `“${name}” is not a score file, a replay, a level or a backup.`;
    case 'noKindAndTooLarge':
      return `“${name}” is not a replay, a level or a backup, and is larger than the limit of ${problem.limitMiB} MiB for a score file.`;
    case 'noScores':
      return `“${name}” is empty: it holds no scores.`;
    case 'notScores':
      return `“${name}” is not a score file.`;
    case 'scoresCutOff':
      return `“${name}” is cut off at byte ${problem.byte}, inside its first record, so it holds no whole score.`;
    case 'notReplay':
      return `“${name}” is not a Snake Arcade replay.`;
    case 'badReplay':
      return `“${name}” cannot be opened. ${describeReplayProblem(problem.cause)}`;
    case 'badLevel':
      return `“${name}” cannot be opened. ${problem.cause}`;
    case 'notBackup':
      return `“${name}” is not a Snake Arcade backup.`;
    case 'notText':
      return `“${name}” is not valid UTF-8 or UTF-16 text.`;
    case 'badBackupHeader':
      return `“${name}” is a damaged backup: its format or version is missing or wrong.`;
    case 'noSections':
      return `“${name}” is a damaged backup: its sections are missing.`;
    case 'backupCutOff':
      return `“${name}” is a backup that is cut off: its end is missing. Try to get the whole file again.`;
    case 'badJson':
      return `“${name}” is a damaged backup: its text is broken at line ${problem.line}, column ${problem.column}.`;
    case 'newerBackup':
      return `“${name}” is a version ${problem.version} backup from a newer Snake Arcade. This one reads version ${problem.latest}.`;
    case 'badValue':
      return `“${name}” is a damaged backup: the value at ${problem.path} is missing or wrong.`;
  }
}

/** The message for a refused file. Any other error is a fault, and is thrown on. */
export function describeFileError({ name }: Pick<File, 'name'>, error: unknown): string {
  if (!(error instanceof FileError)) throw error;
  return `${sentenceFor(error.problem, name)} Nothing was changed.`;
}
