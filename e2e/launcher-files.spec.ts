import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { filesOf } from '../tools/launcher/files.js';
import { expect, test } from '@playwright/test';

test('the launcher follows its folder through a new build', async () => {
  const folder = test.info().outputPath('dist');
  const build = (text: string) => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'index.html'), text);
  };
  build('old');
  const server = createServer(filesOf(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const get = () => fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  try {
    expect(await (await get()).text()).toBe('old');
    rmSync(folder, { recursive: true });
    expect((await get()).status).toBe(404);
    build('the new one');
    expect(await (await get()).text()).toBe('the new one');
  } finally {
    server.close().closeAllConnections();
  }
});
