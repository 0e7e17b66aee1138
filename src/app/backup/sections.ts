/** Everything that a backup holds. A new kind of stored data needs one line here. */
import { inject } from '@angular/core';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { mergeBests, mergeTallies } from '../records/records';
import { RecordsService } from '../records/records.service';
import { LibraryService } from '../replays/library/library.service';
import { runsSection } from '../replays/library/runs-section';
import { mergeMixes, SavedMixesService } from '../screens/snake/mixer/saved-mixes.service';
import { mergeSettings } from '../settings/settings';
import { SettingsService } from '../settings/settings.service';
import { storedSection, type BackupSection } from './backup-section';
import { nameSection, scoresSection } from './scores-section';

/** Runs in an injection context. Sections are restored in this order. */
export function backupSections(): BackupSection[] {
  return [
    scoresSection(inject(LeaderboardService)),
    nameSection(inject(LeaderboardService)),
    storedSection('settings', inject(SettingsService).stored, mergeSettings),
    storedSection('bests', inject(RecordsService).bests, mergeBests),
    storedSection('tallies', inject(RecordsService).tallies, mergeTallies),
    storedSection('mixes', inject(SavedMixesService).stored, mergeMixes),
    runsSection(inject(LibraryService)),
  ];
}
