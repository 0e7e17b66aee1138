/** Every reason why a player's file is refused, and the sentence for each. */
import { describeReplayProblem } from '@app/game/replay-problems';
import { isolate } from '@app/shared/language/isolate';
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
      return $localize`“${name}:file:” could not be read. It may be a folder, or have been moved.`;
    case 'empty':
      return $localize`“${name}:file:” is empty.`;
    case 'tooLarge':
      return $localize`“${name}:file:” is larger than the limit of ${problem.limitMiB}:limit: MiB.`;
    case 'noKind':
      return $localize`“${name}:file:” is not a score file, a replay, a level or a backup.`;
    case 'noKindAndTooLarge':
      return $localize`“${name}:file:” is not a replay, a level or a backup, and is larger than the limit of ${problem.limitMiB}:limit: MiB for a score file.`;
    case 'noScores':
      return $localize`“${name}:file:” is empty: it holds no scores.`;
    case 'notScores':
      return $localize`“${name}:file:” is not a score file.`;
    case 'scoresCutOff':
      return $localize`“${name}:file:” is cut off at byte ${problem.byte}:byte:, inside its first record, so it holds no whole score.`;
    case 'notReplay':
      return $localize`“${name}:file:” is not a Snake Arcade replay.`;
    case 'badReplay':
      return $localize`“${name}:file:” cannot be opened. ${describeReplayProblem(problem.cause)}:reason:`;
    case 'badLevel':
      return $localize`“${name}:file:” cannot be opened. ${problem.cause}:reason:`;
    case 'notBackup':
      return $localize`“${name}:file:” is not a Snake Arcade backup.`;
    case 'notText':
      return $localize`“${name}:file:” is not valid UTF-8 or UTF-16 text.`;
    case 'badBackupHeader':
      return $localize`“${name}:file:” is a damaged backup: its format or version is missing or wrong.`;
    case 'noSections':
      return $localize`“${name}:file:” is a damaged backup: its sections are missing.`;
    case 'backupCutOff':
      return $localize`“${name}:file:” is a backup that is cut off: its end is missing. Try to get the whole file again.`;
    case 'badJson':
      return $localize`“${name}:file:” is a damaged backup: its text is broken at line ${problem.line}:line:, column ${problem.column}:column:.`;
    case 'newerBackup':
      return $localize`“${name}:file:” is a version ${problem.version}:version: backup from a newer Snake Arcade. This one reads version ${problem.latest}:latest:.`;
    case 'badValue':
      return $localize`“${name}:file:” is a damaged backup: the value at ${isolate(problem.path)}:path: is missing or wrong.`;
  }
}

/** The message for a refused file. Any other error is a fault, and is thrown on. */
export function describeFileError({ name }: Pick<File, 'name'>, error: unknown): string {
  if (!(error instanceof FileError)) throw error;
  return [sentenceFor(error.problem, isolate(name)), $localize`Nothing was changed.`].join(' ');
}
