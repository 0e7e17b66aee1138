/** Everything that a backup holds. A new kind of stored data needs one line here. */
import { inject } from '@angular/core';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import type { BackupSection } from './backup-section';
import { nameSection, scoresSection } from './scores-section';

/** Runs in an injection context. Sections are restored in this order. */
export function backupSections(): BackupSection[] {
  return [scoresSection(inject(LeaderboardService)), nameSection(inject(LeaderboardService))];
}
