/** Starts the app. */
import { bootstrapApplication } from '@angular/platform-browser';
import { appConfig } from './app/app.config';
import { Shell } from './app/shell/shell';

// The build adds a base, against which `#/menu` would lose the `index.html` that some hosts need.
document.querySelector('base')?.remove();

// In a browser that is too old, `browser-check.js` has put a message in the shell's place.
if (document.querySelector('app-shell')) {
  bootstrapApplication(Shell, appConfig).catch((error: unknown) => console.error(error));
}
