/** The app's addresses. Only the play page is in the first load. */
import type { Routes } from '@angular/router';
import { PlayPage } from './pages/play/play-page';

export const routes: Routes = [
  { path: '', pathMatch: 'full', redirectTo: 'play/classic' },
  { path: 'play/:mode', component: PlayPage },
  {
    path: 'menu',
    title: 'All games',
    loadComponent: async () => (await import('./pages/menu/menu-page')).MenuPage,
  },
  {
    path: 'scores',
    title: 'Scores',
    loadComponent: async () => (await import('./pages/scores/scores-page')).ScoresPage,
  },
  {
    path: 'daily',
    title: 'Daily challenge',
    loadComponent: async () => (await import('./pages/daily/daily-page')).DailyPage,
  },
  {
    path: 'replays',
    title: 'Replays',
    loadComponent: async () => (await import('./pages/replays/replays-page')).ReplaysPage,
  },
  {
    path: 'watch',
    title: 'Replay',
    loadComponent: async () => (await import('./pages/watch/watch-page')).WatchPage,
  },
  {
    path: 'race',
    title: 'Race',
    loadComponent: async () => (await import('./pages/race/race-page')).RacePage,
  },
  {
    path: 'custom',
    loadComponent: async () => (await import('./pages/custom/mixer-page')).MixerPage,
  },
  {
    path: 'settings',
    title: 'Settings',
    loadComponent: async () => (await import('./pages/settings/settings-page')).SettingsPage,
  },
  {
    path: '**',
    title: 'Nothing here',
    loadComponent: async () => (await import('./pages/not-found/not-found-page')).NotFoundPage,
  },
];
