/** Reads the launcher's command line. */
import { parseArgs } from 'node:util';

/** Browsers keep scores per address, so the port stays the same from one launch to the next. */
const DEFAULT_PORT = 8420;
const DEFAULT_HOST = 'localhost';
const MAX_PORT = 65535;

export const USAGE = `Usage: snake-arcade [--port <number>] [--host <name>]

Serves Snake Arcade and prints its address. Stop it with Ctrl+C.

  --port <number>  The port, ${DEFAULT_PORT} by default. 0 takes any free one.
                   A browser keeps separate scores for each port.
  --host <name>    The interface, ${DEFAULT_HOST} by default. 0.0.0.0 lets other devices in.
  --help           Shows this text.`;

/**
 * Throws an error that names the cause if an argument is wrong.
 * @param {string[]} args
 * @returns {{ port: number, host: string, help: boolean }}
 */
export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string', default: DEFAULT_HOST },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { port, host, help } = values;
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new Error(`--port must be a whole number from 0 to ${MAX_PORT}, not "${port}".`);
  }
  // Node would take an empty host to mean every interface.
  if (host.trim() === '') throw new Error('--host must not be empty.');
  return { port: Number(port), host, help };
}
