/** Karma's settings: Jasmine in a headless browser, which is found or fetched first. */
const { join } = require('node:path');
const { BROWSER_FLAGS, ensureBrowser } = require('./setup/browser.cjs');

const SILENCE_LIMIT_MS = 120_000;

/** @param {{ set(options: object): void }} config */
module.exports = (config) => {
  process.env['CHROME_BIN'] = ensureBrowser();
  config.set({
    basePath: '..',
    frameworks: ['jasmine'],
    plugins: ['karma-jasmine', 'karma-chrome-launcher', 'karma-coverage'],
    reporters: ['dots'],
    coverageReporter: {
      // The builder replaces `basePath` with a temporary folder, so this path is absolute.
      dir: join(__dirname, '../coverage'),
      subdir: '.',
      reporters: [{ type: 'text-summary' }, { type: 'html' }],
    },
    listenAddress: '127.0.0.1',
    hostname: '127.0.0.1',
    client: { jasmine: { failSpecWithNoExpectations: true, timeoutInterval: 30_000 } },
    browsers: ['Headless'],
    customLaunchers: { Headless: { base: 'ChromeHeadless', flags: BROWSER_FLAGS } },
    // Property tests keep the page busy, and it answers Karma only between them.
    browserNoActivityTimeout: SILENCE_LIMIT_MS,
    pingTimeout: SILENCE_LIMIT_MS,
  });
};
