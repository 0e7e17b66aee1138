/** Everything that a backup holds. A new kind of stored data needs one line here. */
import { inject } from '@angular/core';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { mergeMixes, SavedMixesService } from '../mixes/saved-mixes.service';
import { mergeBests, mergeTallies } from '../results/personal-results';
import { ResultsService } from '../results/results.service';
import { RunEditorService } from '../runs/run-editor.service';
import { RunLibraryService } from '../runs/run-library.service';
import { mergeSettings } from '../settings/settings';
import { SettingsService } from '../settings/settings.service';
import { storedSection, type BackupSection } from './backup-section';
import { runsSection } from './runs-section';
import { nameSection, scoresSection } from './scores-section';

/** Runs in an injection context. Sections are restored in this order. */
export function backupSections(): BackupSection[] {
  return [
    scoresSection(inject(LeaderboardService)),
    nameSection(inject(LeaderboardService)),
    storedSection('settings', inject(SettingsService).stored, mergeSettings),
    storedSection('bests', inject(ResultsService).bests, mergeBests),
    storedSection('tallies', inject(ResultsService).tallies, mergeTallies),
    storedSection('mixes', inject(SavedMixesService).stored, mergeMixes),
    runsSection(inject(RunLibraryService), inject(RunEditorService)),
  ];
}
