/** The app's addresses. */
import type { Routes } from '@angular/router';

export const routes: Routes = [];
