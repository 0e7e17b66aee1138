/** The backup's sections for what a player has earned. */
import { inject } from '@angular/core';
import { changedKeys } from '@app/shared/storage/revert';
import { mergeAdventure, revertAdventure } from '../progress/adventure-progress';
import { AdventureProgressService } from '../progress/adventure-progress.service';
import { storedSection, type BackupSection } from './backup-section';

/** Runs in an injection context. */
export function progressSections(): BackupSection[] {
  return [
    storedSection('adventure', inject(AdventureProgressService).stored, {
      merge: mergeAdventure,
      revert: revertAdventure,
      count: (before, after) => changedKeys(before, after).length,
    }),
  ];
}
