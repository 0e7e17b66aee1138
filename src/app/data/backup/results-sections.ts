/** The backup's sections for personal bests, tallies and the board that was last played. */
import { changedKeys, countChanged, revertMembers, revertValue } from '@app/shared/storage/revert';
import { mergeTallies, revertTallies } from '../results/merge-tallies';
import { mergeBests } from '../results/personal-results';
import type { ResultsService } from '../results/results.service';
import { mergeRunScores } from '../results/run-scores';
import { storedSection, type BackupSection } from './backup-section';

export function resultsSections(results: ResultsService): BackupSection[] {
  return [
    storedSection('bests', results.finalBests, {
      merge: mergeBests,
      revert: revertMembers,
      count: countChanged,
    }),
    storedSection('runScores', results.runScores, {
      merge: mergeRunScores,
      revert: revertMembers,
      // A finished run shows among the bests, unless it replaces a provisional score.
      count: (before, after) =>
        changedKeys(before, after).filter((id) => id in before || !after[id]?.isOver).length,
    }),
    storedSection('tallies', results.tallies, {
      merge: mergeTallies,
      revert: revertTallies,
      count: countChanged,
    }),
    storedSection('lastBoard', results.lastBoard, {
      merge: (current, backup) => current ?? backup,
      revert: revertValue,
      // It is a convenience, and not worth a line in the preview.
      count: () => 0,
    }),
  ];
}
