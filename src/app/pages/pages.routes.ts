/** The address of every page but the play page. */
import type { Routes } from '@angular/router';

export const routes: Routes = [
  {
    path: 'menu',
    title: 'All games',
    loadComponent: async () => (await import('./menu/menu-page')).MenuPage,
  },
  {
    path: 'scores',
    title: 'Scores',
    loadComponent: async () => (await import('./scores/scores-page')).ScoresPage,
  },
  {
    path: 'achievements',
    title: 'Achievements',
    loadComponent: async () => (await import('./achievements/achievements-page')).AchievementsPage,
  },
  {
    path: 'daily',
    title: 'Daily challenge',
    loadComponent: async () => (await import('./daily/daily-page')).DailyPage,
  },
  {
    path: 'daily/calendar',
    title: 'Daily calendar',
    loadComponent: async () => (await import('./daily/calendar/calendar-page')).CalendarPage,
  },
  {
    path: 'adventure',
    title: 'Adventure',
    loadComponent: async () => (await import('./adventure/map/map-page')).MapPage,
  },
  {
    path: 'adventure/:id',
    title: 'Adventure',
    loadComponent: async () => (await import('./adventure/level/level-page')).LevelPage,
  },
  {
    path: 'sprint',
    title: 'Sprint',
    loadComponent: async () => (await import('./sprint/sprint-page')).SprintPage,
  },
  {
    path: 'party',
    title: 'Party',
    loadComponent: async () => (await import('./party/party-page')).PartyPage,
  },
  {
    path: 'replays',
    title: 'Replays',
    loadComponent: async () => (await import('./replays/replays-page')).ReplaysPage,
  },
  {
    path: 'watch',
    title: 'Replay',
    loadComponent: async () => (await import('./watch/watch-page')).WatchPage,
  },
  {
    path: 'race',
    title: 'Race',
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
    title: 'Settings',
    loadComponent: async () => (await import('./settings/settings-page')).SettingsPage,
  },
  {
    path: '**',
    title: 'Nothing here',
    loadComponent: async () => (await import('./not-found/not-found-page')).NotFoundPage,
  },
];
