#!/usr/bin/env node
/** `npx snake-arcade`: serves the built game and prints its address. */
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesOf } from './files.js';
import { readOptions, USAGE } from './options.js';

const GAME_FOLDER = fileURLToPath(new URL('../../dist', import.meta.url));
const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** @type {(error: NodeJS.ErrnoException, port: number, host: string) => string} */
function explain({ code, message }, port, host) {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not open port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Choose another with --host.`;
    default:
      return message;
  }
}

/** @type {(message: string) => void} */
function fail(message) {
  console.error(`snake-arcade: ${message}`);
  process.exitCode = 1;
}

/** @type {(host: string) => string} */
function hostInAddress(host) {
  if (EVERY_INTERFACE.includes(host)) return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}

/** @type {(port: number, host: string) => void} */
function serve(port, host) {
  const server = createServer(filesOf(GAME_FOLDER));
  server.on('error', (error) => fail(explain(error, port, host)));
  server.listen(port, host, () => {
    const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`Snake Arcade is at http://${hostInAddress(host)}:${bound.port}/`);
  });
}

try {
  const { port, host, help } = readOptions(process.argv.slice(2));
  if (help) console.log(USAGE);
  else if (existsSync(join(GAME_FOLDER, 'index.html'))) serve(port, host);
  else fail('The game is not built. Run "npm run build" first.');
} catch (error) {
  fail(`${error instanceof Error ? error.message : String(error)}\nSee "snake-arcade --help".`);
}
