/** Loads the player's language, and then the app, whose modules translate their words as they load. */
import { setUpLanguage } from './app/shared/language/set-up-language';

// The build adds a base, against which `#/menu` would lose the `index.html` that some hosts need.
document.querySelector('base')?.remove();

async function start(): Promise<void> {
  const wanted = await setUpLanguage();
  const { startApp } = await import('./app/start-app');
  await startApp(wanted);
}

// In a browser that is too old, `browser-check.js` has put a message in the shell's place.
if (document.querySelector('app-shell')) start().catch((error: unknown) => console.error(error));
