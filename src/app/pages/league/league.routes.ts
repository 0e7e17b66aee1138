/** The addresses under `#/league`. A player who follows an invitation loads none of the organiser's pages. */
import type { Routes } from '@angular/router';

export const routes: Routes = [
  {
    path: '',
    title: $localize`Leagues`,
    loadComponent: async () => (await import('./list/leagues-page')).LeaguesPage,
  },
  {
    path: 'play/:mode',
    title: $localize`League`,
    loadComponent: async () => (await import('./play/league-play-page')).LeaguePlayPage,
  },
  {
    path: ':id',
    title: $localize`League`,
    loadComponent: async () => (await import('./table/league-page')).LeaguePage,
  },
  {
    path: ':id/projector',
    title: $localize`League`,
    loadComponent: async () => (await import('./table/projector-page')).ProjectorPage,
  },
];
