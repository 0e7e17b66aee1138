/** What the app says about a backup and its parts. */

const LABELS = new Map([
  ['scores', 'Scores'],
  ['playerName', 'Your name'],
  ['settings', 'Settings'],
  ['stackerHandling', 'Settings'],
  ['bests', 'Personal bests'],
  ['runScores', 'Scores of unfinished games'],
  ['tallies', 'Wins and ties'],
  ['lastBoard', 'Settings'],
  ['lastGame', 'Settings'],
  ['mixes', 'Saved mixes'],
  ['party', 'The party'],
  ['levels', 'Your levels'],
  ['leagues', 'Leagues'],
  ['leagueTries', 'Your best runs in leagues'],
  ['runs', 'Replays and paused games'],
  ['exportedRuns', 'Runs that you shared'],
  ['adventure', 'Adventure levels'],
  ['sprints', 'Sprint records'],
  ['achievements', 'Achievements'],
  ['keptSkins', 'Skins'],
  ['lifetime', 'Games with lifetime figures'],
]);

/** What a section is called. One from a later release goes by its key. */
export function labelOf(key: string): string {
  return LABELS.get(key) ?? key;
}

/** Sections as a list inside a sentence: "scores, saved mixes". */
export function listOf(keys: readonly string[]): string {
  return [...new Set(keys.map((key) => LABELS.get(key)?.toLowerCase() ?? key))].join(', ');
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
      `Parts that this version does not know were left out: ${listOf(unknownKeys)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeGaps(incompleteKeys: readonly string[]): string {
  return `This backup is incomplete. These parts could not be read in full when it was made: ${listOf(incompleteKeys)}.`;
}

function outcomeOf({ hasNews, unsavedKeys }: RestoreFacts): string {
  if (unsavedKeys.length > 0) {
    return `The restore is incomplete. These parts could not be saved: ${listOf(unsavedKeys)}. Keep the file, and restore it again when storage is neither blocked nor full.`;
  }
  return hasNews
    ? 'The backup was merged with what was here.'
    : 'The backup was merged, and held nothing new.';
}
