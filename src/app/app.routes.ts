/** The app's addresses. Only the play page is in the first load: even the others' routes are lazy. */
import type { Routes } from '@angular/router';
import { landing } from './catalogue/landing';
import { PlayPage } from './pages/play/play-page';

export const routes: Routes = [
  { path: '', pathMatch: 'full', redirectTo: landing },
  { path: 'play/:mode', component: PlayPage },
  { path: '', loadChildren: async () => (await import('./pages/pages.routes')).routes },
];
