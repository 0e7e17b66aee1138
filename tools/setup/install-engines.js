/** Installs Firefox and WebKit where they are missing, if this is root on a system with apt. */
import { aptCommand, canUseApt, runInstaller } from './browser.cjs';
import { findFirefox, findWebKit } from './engines.js';

const ENGINES = [
  { name: 'Firefox', find: findFirefox, packages: 'firefox-esr' },
  { name: 'WebKit', find: findWebKit, packages: 'webkit2gtk-driver xvfb xauth dbus-x11' },
];

for (const { name, find, packages } of ENGINES) {
  const command = aptCommand(packages);
  if (!find() && canUseApt()) {
    console.log(`${name} was not found. Getting it with: ${command}`);
    runInstaller(command);
  }
  if (!find()) {
    console.warn(`${name} was not found and could not be installed, so its tests are skipped.`);
    console.warn(`On Debian, run this as root: ${command}`);
  }
}
