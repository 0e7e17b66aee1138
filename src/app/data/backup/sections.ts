/** Everything that a backup holds. A new kind of stored data needs a section here, and a label. */
import { inject } from '@angular/core';
import { LOAD_KEY_GROUPS } from '@app/game/key-groups';
import { countChanged, revertMembers, revertValue } from '@app/shared/storage/revert';
import { StorageService } from '@app/shared/storage/storage.service';
import { HandlingService } from '../handling/handling.service';
import { LastGameService } from '../last-game/last-game.service';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { BestTriesService, mergeBestTries } from '../leagues/best-tries.service';
import { mergeLeagues, revertLeagues } from '../leagues/league-edits';
import { LeaguesService } from '../leagues/leagues.service';
import { SavedLevelsService } from '../levels/saved-levels.service';
import { mergeMixes, revertMixes } from '../mixes/saved-mixes';
import { SavedMixesService } from '../mixes/saved-mixes.service';
import { mergeParties } from '../party/party';
import { PartyService } from '../party/party.service';
import { ResultsService } from '../results/results.service';
import { ExportedRunsService } from '../runs/exported-runs.service';
import { RunEditorService } from '../runs/run-editor.service';
import { RunLibraryService } from '../runs/run-library.service';
import { SettingsService } from '../settings/settings.service';
import { storedSection, type BackupSection } from './backup-section';
import { handlingSection } from './handling-section';
import { lastGameSection } from './last-game-section';
import { levelsSection } from './levels-section';
import { progressSections } from './progress-sections';
import { resultsSections } from './results-sections';
import { exportedRunsSection, runsSection } from './runs-section';
import { nameSection, scoresSection } from './scores-section';
import { settingsSection } from './settings-section';

/** Runs in an injection context. Sections are restored in this order. */
export function backupSections(): BackupSection[] {
  return [
    ...inLocalStorage([
      scoresSection(inject(LeaderboardService)),
      nameSection(inject(LeaderboardService)),
      settingsSection(inject(SettingsService), inject(LOAD_KEY_GROUPS)),
      handlingSection(inject(HandlingService)),
      ...resultsSections(inject(ResultsService)),
      lastGameSection(inject(LastGameService)),
      storedSection('mixes', inject(SavedMixesService).stored, {
        merge: mergeMixes,
        revert: revertMixes,
        count: (before, after) => after.length - before.length,
      }),
      storedSection('party', inject(PartyService).stored, {
        merge: mergeParties,
        revert: revertValue,
        count: (before, after) => Number(before !== after),
      }),
      levelsSection(inject(SavedLevelsService)),
      storedSection('leagues', inject(LeaguesService).stored, {
        merge: mergeLeagues,
        revert: revertLeagues,
        count: countChanged,
      }),
      storedSection('leagueTries', inject(BestTriesService).stored, {
        merge: mergeBestTries,
        revert: revertMembers,
        count: countChanged,
      }),
      exportedRunsSection(inject(ExportedRunsService)),
      ...progressSections(),
    ]),
    runsSection(inject(RunLibraryService), inject(RunEditorService)),
  ];
}

/** While localStorage is blocked, these hold only what this visit has in memory. */
function inLocalStorage(sections: readonly BackupSection[]): BackupSection[] {
  const storage = inject(StorageService);
  return sections.map((section) => ({
    ...section,
    read: async () => {
      const { data, isComplete } = await section.read();
      return { data, isComplete: isComplete && !storage.isBlocked() };
    },
  }));
}
