/** The backup's sections for what a player has earned. */
import { inject } from '@angular/core';
import { countChanged, revertMembers } from '@app/shared/storage/revert';
import { mergeAdventure, revertAdventure } from '../progress/adventure-progress';
import { AdventureProgressService } from '../progress/adventure-progress.service';
import { AwardsService, mergeAwards, type Awards } from '../progress/awards.service';
import { figuresIn, mergeLifetime, revertLifetime } from '../progress/lifetime';
import { LifetimeService } from '../progress/lifetime.service';
import { mergeSprintRecords } from '../sprints/sprint-records';
import { SprintRecordsService } from '../sprints/sprint-records.service';
import { storedSection, type BackupSection, type Merging } from './backup-section';

const AWARDS: Merging<Awards> = {
  merge: mergeAwards,
  revert: revertMembers,
  count: (before, after) => Object.keys(after).length - Object.keys(before).length,
};

/** Runs in an injection context. */
export function progressSections(): BackupSection[] {
  const awards = inject(AwardsService);
  return [
    storedSection('adventure', inject(AdventureProgressService).stored, {
      merge: mergeAdventure,
      revert: revertAdventure,
      count: countChanged,
    }),
    storedSection('sprints', inject(SprintRecordsService).stored, {
      merge: mergeSprintRecords,
      revert: revertMembers,
      count: countChanged,
    }),
    storedSection('achievements', awards.achievements, AWARDS),
    storedSection('keptSkins', awards.keptSkins, AWARDS),
    storedSection('lifetime', inject(LifetimeService).stored, {
      merge: mergeLifetime,
      revert: revertLifetime,
      count: (before, after) => countChanged(figuresIn(before), figuresIn(after)),
    }),
  ];
}
