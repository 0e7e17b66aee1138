/** The address of every page but the play page. */
import type { Routes } from '@angular/router';

export const routes: Routes = [
  {
    path: 'menu',
    title: $localize`All games`,
    loadComponent: async () => (await import('./menu/menu-page')).MenuPage,
  },
  {
    path: 'scores',
    title: $localize`Scores`,
    loadComponent: async () => (await import('./scores/scores-page')).ScoresPage,
  },
  {
    path: 'achievements',
    title: $localize`Achievements`,
    loadComponent: async () => (await import('./achievements/achievements-page')).AchievementsPage,
  },
  {
    path: 'daily',
    title: $localize`Daily challenge`,
    loadComponent: async () => (await import('./daily/daily-page')).DailyPage,
  },
  {
    path: 'daily/calendar',
    title: $localize`Daily calendar`,
    loadComponent: async () => (await import('./daily/calendar/calendar-page')).CalendarPage,
  },
  {
    path: 'adventure',
    title: $localize`Adventure`,
    loadComponent: async () => (await import('./adventure/map/map-page')).MapPage,
  },
  {
    path: 'adventure/:id',
    title: $localize`Adventure`,
    loadComponent: async () => (await import('./adventure/level/level-page')).LevelPage,
  },
  {
    path: 'sprint',
    title: $localize`Sprint`,
    loadComponent: async () => (await import('./sprint/sprint-page')).SprintPage,
  },
  {
    path: 'party',
    title: $localize`Party`,
    loadComponent: async () => (await import('./party/party-page')).PartyPage,
  },
  {
    path: 'replays',
    title: $localize`Replays`,
    loadComponent: async () => (await import('./replays/replays-page')).ReplaysPage,
  },
  {
    path: 'watch',
    title: $localize`Replay`,
    loadComponent: async () => (await import('./watch/watch-page')).WatchPage,
  },
  {
    path: 'race',
    title: $localize`:noun|:Race`,
    loadComponent: async () => (await import('./race/race-page')).RacePage,
  },
  {
    path: 'custom',
    loadComponent: async () => (await import('./custom/mixer-page')).MixerPage,
  },
  { path: 'league', loadChildren: async () => (await import('./league/league.routes')).routes },
  { path: 'editor', loadChildren: async () => (await import('./editor/editor.routes')).routes },
  {
    path: 'settings',
    title: $localize`Settings`,
    loadComponent: async () => (await import('./settings/settings-page')).SettingsPage,
  },
  {
    path: '**',
    title: $localize`Nothing here`,
    loadComponent: async () => (await import('./not-found/not-found-page')).NotFoundPage,
  },
];
