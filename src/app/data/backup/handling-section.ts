/** The backup's section for Stacker's handling. */
import { changedKeys, countChanged, revertMembers } from '@app/shared/storage/revert';
import { DEFAULT_HANDLING } from '@games/stacker/handling';
import type { HandlingService } from '../handling/handling.service';
import { storedSection, type BackupSection } from './backup-section';

/** Each value is restored unless it was changed in this browser. */
export function handlingSection({ stored }: HandlingService): BackupSection {
  return storedSection('stackerHandling', stored, {
    merge: (current, backup) => {
      const chosenHere = changedKeys(DEFAULT_HANDLING, current);
      const kept = Object.entries(current).filter(([name]) => chosenHere.includes(name));
      return { ...backup, ...Object.fromEntries(kept) };
    },
    revert: (now, before, after) => ({ ...now, ...revertMembers<unknown>(now, before, after) }),
    count: countChanged,
  });
}
