/** Drives WebKitGTK over WebDriver. It has no headless mode, so it gets a virtual screen. */
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { findWebKit, type WebKitPrograms } from '../../tools/setup/engines.js';
import { WINDOW, type Browser, type Launcher } from './browser';

const SCRIPT_TIMEOUT_MS = 90_000;
const LOAD_TIMEOUT_MS = 30_000;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function command<Value>(url: string, body?: object, method = 'POST') {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok)
    throw new Error(`WebKit answered “${value.error}”: ${value.message}`, { cause: value.error });
  return value as Value;
}

function evaluate(session: string, expression: string) {
  return command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
}

/** Gives a command that loads a new document, and waits until that has replaced the old one. */
async function navigate(session: string, path: string, body: object) {
  await evaluate(session, 'void (document.isLeft = true)');
  await command(`${session}/${path}`, body);
  await expect(async () => {
    expect(await evaluate(session, `!document.isLeft && document.readyState !== 'loading'`)).toBe(
      true,
    );
  }).toPass({ timeout: LOAD_TIMEOUT_MS });
}

async function openSession(driverUrl: string, binary: string) {
  await expect(() => command(`${driverUrl}/status`, undefined, 'GET')).toPass({ timeout: 30_000 });
  const alwaysMatch = {
    // The driver may never see a load or a change of the hash end, and would hold up every command.
    pageLoadStrategy: 'none',
    timeouts: { script: SCRIPT_TIMEOUT_MS },
    'webkitgtk:browserOptions': {
      binary,
      args: ['--automation', `--geometry=${WINDOW.width}x${WINDOW.height}`],
    },
  };
  const { sessionId } = await command<{ sessionId: string }>(`${driverUrl}/session`, {
    capabilities: { alwaysMatch },
  });
  return `${driverUrl}/session/${sessionId}`;
}

function browserAt(session: string, stopDriver: () => void): Browser {
  return {
    open: (url) => navigate(session, 'url', { url }),
    reload: () => navigate(session, 'refresh', {}),
    evaluate: (expression) => evaluate(session, expression),
    async click(xpath) {
      const found = await command<object>(`${session}/element`, { using: 'xpath', value: xpath });
      await command(`${session}/element/${Object.values(found)[0]}/click`, {});
    },
    type(text) {
      const actions = [...text].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return command(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    close: () => command<undefined>(session, undefined, 'DELETE').finally(stopDriver),
  };
}

async function start({ xvfbRun, driver, browser }: WebKitPrograms): Promise<Browser> {
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
  const args = ['--auto-servernum', screen, driver, `--port=${port}`, '--host=127.0.0.1'];
  // In a process group of their own, the screen, the driver and the browser can be ended together.
  const { pid } = spawn(xvfbRun, args, { detached: true, stdio: 'ignore' });
  const stopDriver = () => void process.kill(-pid!);
  try {
    return browserAt(await openSession(`http://127.0.0.1:${port}`, browser), stopDriver);
  } catch (error) {
    stopDriver();
    throw error;
  }
}

const programs = findWebKit();

export const launchWebKit: Launcher = programs && (() => start(programs));
