/** Finds a Chromium-based browser for tests and benchmarks, and gets one if there is none. */
const { spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');

const COMMANDS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'microsoft-edge-stable',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const PLAYWRIGHT_INSTALL = 'npx playwright install chromium';

const isRoot = process.getuid?.() === 0;

/** For every new context Chromium builds its address bar's pages and a spare process, in over a second. */
const COSTLY_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];
/** Only the last `--disable-features` counts, so ours repeats what Playwright's would turn off. */
const UNHELPFUL_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** Keeps the browser off the network. As root it will not start inside its sandbox. */
const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  `--disable-features=${[...COSTLY_FEATURES, ...UNHELPFUL_FEATURES].join()}`,
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** @type {(command: string) => string[]} */
const onPath = (command) =>
  (process.env['PATH'] ?? '').split(delimiter).map((folder) => join(folder, command));

const canUseApt = () => isRoot && onPath('apt-get').some(existsSync);

/** @type {(packages: string) => string} */
const aptCommand = (packages) =>
  `apt-get update && apt-get install -y --no-install-recommends ${packages}`;

/** @type {(command: string) => void} */
function runInstaller(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env });
}

/** @returns {string | undefined} */
function findInstalled() {
  return [
    ...COMMANDS.flatMap(onPath),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_ROOTS.flatMap((name) => process.env[name] ?? []).flatMap((root) =>
      WINDOWS_PROGRAMS.map((program) => join(root, program)),
    ),
  ].find(existsSync);
}

/** @returns {string | undefined} */
function findDownloaded() {
  return [require('@playwright/test').chromium.executablePath()].find(existsSync);
}

/** @returns {string} */
function install() {
  const command = canUseApt() ? aptCommand('chromium') : PLAYWRIGHT_INSTALL;
  console.log(`No Chrome, Chromium or Edge was found. Getting Chromium with: ${command}`);
  runInstaller(command);
  return (
    findInstalled() ??
    findDownloaded() ??
    fail(`Chromium could not be installed. Run "${command}", or set CHROME_BIN to a browser.`)
  );
}

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The path of a browser: CHROME_BIN, else an installed one, else a newly installed one.
 * @returns {string}
 */
function ensureBrowser() {
  const chosen = process.env['CHROME_BIN'];
  if (!chosen) return findInstalled() ?? findDownloaded() ?? install();
  return (
    [chosen, ...onPath(chosen)].find(existsSync) ??
    fail(`CHROME_BIN is "${chosen}", but there is no such program. Correct it or unset it.`)
  );
}

module.exports = { aptCommand, BROWSER_FLAGS, canUseApt, ensureBrowser, onPath, runInstaller };
