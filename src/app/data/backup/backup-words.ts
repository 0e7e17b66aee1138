/** What the app says about a backup and its parts. */
import { listWithAnd } from '@app/shared/formatting/lists';
import { isolate } from '@app/shared/language/isolate';

const LABELS = new Map([
  ['scores', $localize`Scores`],
  ['playerName', $localize`Your name`],
  ['settings', $localize`Settings`],
  ['stackerHandling', $localize`Settings`],
  ['bests', $localize`Personal bests`],
  ['runScores', $localize`Scores of unfinished games`],
  ['tallies', $localize`Wins and ties`],
  ['lastBoard', $localize`Settings`],
  ['lastGame', $localize`Settings`],
  ['mixes', $localize`Saved mixes`],
  ['party', $localize`The party`],
  ['levels', $localize`Your levels`],
  ['leagues', $localize`Leagues`],
  ['leagueTries', $localize`Your best runs in leagues`],
  ['runs', $localize`Replays and paused games`],
  ['exportedRuns', $localize`Runs that you shared`],
  ['adventure', $localize`Adventure levels`],
  ['sprints', $localize`Sprint records`],
  ['achievements', $localize`Achievements`],
  ['keptSkins', $localize`Skins`],
  ['lifetime', $localize`Games with lifetime figures`],
]);

/** What a section is called. One from a later release goes by its key. */
export function labelOf(key: string): string {
  return LABELS.get(key) ?? isolate(key);
}

/** Sections as a list after a colon: "Scores and Saved mixes". */
export function listOf(keys: readonly string[]): string {
  return listWithAnd([...new Set(keys.map(labelOf))]);
}

export interface RestoreFacts {
  readonly hasNews: boolean;
  /** Sections that could not be stored here. */
  readonly unsavedKeys: readonly string[];
  /** Sections that could not be read in full when the backup was made. */
  readonly incompleteKeys: readonly string[];
  /** Sections that this release does not know. */
  readonly unknownKeys: readonly string[];
}

export function describeRestore(facts: RestoreFacts): string {
  const { incompleteKeys, unknownKeys } = facts;
  return [
    outcomeOf(facts),
    incompleteKeys.length > 0 && describeGaps(incompleteKeys),
    unknownKeys.length > 0 &&
      $localize`Parts that this version does not know were left out: ${listOf(unknownKeys)}:parts:.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeGaps(incompleteKeys: readonly string[]): string {
  return $localize`This backup is incomplete. These parts could not be read in full when it was made: ${listOf(incompleteKeys)}:parts:.`;
}

function outcomeOf({ hasNews, unsavedKeys }: RestoreFacts): string {
  if (unsavedKeys.length > 0) {
    return $localize`The restore is incomplete. These parts could not be saved: ${listOf(unsavedKeys)}:parts:. Keep the file, and restore it again when storage is neither blocked nor full.`;
  }
  return hasNews
    ? $localize`The backup was merged with what was here.`
    : $localize`The backup was merged, and held nothing new.`;
}
