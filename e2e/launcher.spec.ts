import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expectPhase } from './support/play';
import { expect, test } from './support/test';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

test.describe('the packed game, installed elsewhere', () => {
  let folder: string;
  let launcher: string;

  const run = (...args: string[]) =>
    spawnSync(process.execPath, [launcher, ...args], { encoding: 'utf8' });

  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'snake-arcade-'));
    launcher = join(folder, 'node_modules/snake-arcade/tools/launcher/cli.js');
    const packed = execSync(`npm pack --silent --pack-destination "${folder}"`, { cwd: ROOT });
    writeFileSync(join(folder, 'package.json'), '{}');
    execSync(`npm install --prefer-offline --no-audit --no-fund ./${String(packed).trim()}`, {
      cwd: folder,
    });
  });

  test.afterAll(() => rmSync(folder, { recursive: true }));

  test('prints its address, serves the game, and says when its port is taken', async ({ page }) => {
    const server = spawn(process.execPath, [launcher, '--host', '127.0.0.1', '--port', '0']);
    try {
      const [printed] = await once(server.stdout, 'data');
      const address = new URL(/http:\S+/.exec(String(printed))![0]);
      await page.goto(address.href);
      await expectPhase(page, 'ready');
      await page.keyboard.press('ArrowLeft');
      await expectPhase(page, 'running');
      await page.close();

      const second = run('--host', '127.0.0.1', '--port', address.port);
      expect(second.stderr).toContain(`Port ${address.port} is already in use`);
      expect(second.status).toBe(1);
    } finally {
      server.kill();
    }
  });

  test('answers to npx with its help, and names a wrong argument', () => {
    expect(String(execSync('npx --offline snake-arcade --help', { cwd: folder }))).toContain(
      '--port <number>',
    );
    expect(run('--port', 'eighty').stderr).toContain('--port must be a whole number');
    expect(run('--colour').stderr).toContain("Unknown option '--colour'");
  });
});
