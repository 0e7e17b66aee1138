import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { button, expectPhase, link } from './support/play';
import { scanQrCode } from './support/qr-code';
import { golden, viewer } from './support/replays';
import { downloadWith, dropFile } from './support/scores';
import { expect, test } from './support/test';

const rows = (page: Page) => page.getByRole('table', { name: 'League table' }).locator('tbody tr');

/** With this seed the first food lies straight to the snake's right, against the wall. */
async function createLeague(page: Page) {
  await page.goto('./#/league');
  await page.getByLabel('Title').fill('Class <3b>');
  await page.getByRole('combobox', { name: 'Game' }).click();
  await page.getByRole('option', { name: 'Classic · Insane' }).click();
  await page.getByLabel('Seed').fill('257');
  await button(page, 'Create league').click();
  await expect(page.getByRole('heading', { name: 'Class <3b>' })).toBeVisible();
}

async function runIntoWall(page: Page, key: string) {
  await expectPhase(page, 'ready');
  await page.keyboard.press(key);
  await expectPhase(page, 'over');
}

async function signBest(page: Page, name: string, score: number) {
  await button(page, 'Send my best').click();
  await expect(page.getByRole('heading', { name: `Your best: ${score}` })).toBeVisible();
  await page.getByLabel('Your name in the table').fill(name);
}

async function copyLink(page: Page, name: string) {
  await button(page, 'Copy link').click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toContain(`=${encodeURIComponent(name)}&`);
  return read();
}

test('a league is played from its QR code, and ranked from a pasted chat', async ({
  page,
  freshContext,
}) => {
  await createLeague(page);
  const context = await freshContext();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const player = await context.newPage();
  await player.goto((await scanQrCode(page))!);
  await expect(player.getByText('Class <3b>')).toBeVisible();
  await runIntoWall(player, 'ArrowLeft');
  await signBest(player, 'Zoë', 0);
  const file = await downloadWith(player, 'Save replay file');
  await button(player, 'Close').click();

  // A worse run and a reload leave the best one to be sent.
  for (const key of ['ArrowRight', 'ArrowUp']) {
    await button(player, 'Play again').click();
    await runIntoWall(player, key);
  }
  await player.reload();
  await signBest(player, '=1+1', 1);
  const best = await copyLink(player, '=1+1');

  const chat = [
    '[9:01] Zoë: mine is in the file :(',
    `[9:02] Al wrote:\n> ${best.match(/.{1,60}/g)!.join('\n> ')}`,
    `[9:03] Cy: ${best.replace(/from=.*/, 'from=Cy&end')}`,
    `[9:04] Di: ${page.url().replace(/#.*/, '')}#/watch?run=${golden('stacker').code}&from=Di&end`,
    `[9:05] Ed: #/watch?run=${golden('classic-slow').code.slice(0, 99)}&from=Ed&end`,
  ];
  await page.getByLabel('Paste result links').fill(chat.join('\n'));
  await button(page, 'Check').click();
  await expect(page.getByRole('list', { name: 'Refused' }).getByRole('listitem')).toContainText([
    /Cy.*This is a copy/,
    /Di.*another game/,
    /Ed.*cut off/,
  ]);
  await expect(rows(page)).toContainText([/^\s*1\s*=1\+1\s*1/]);
  await expectAccessible(page);

  await dropFile(page, file);
  await expect(rows(page)).toContainText([/=1\+1/, /^\s*2\s*Zoë\s*0/]);
  const csv = (await downloadWith(page, 'Export CSV')).buffer.toString();
  expect(csv).toContain(`1,"'=1+1",1,`);
  expect(csv).toContain('2,"Zoë",0,');

  await page.reload();
  await button(page, 'Watch =1+1').click();
  await expect(viewer(page)).toBeVisible();
  await page.goBack();
  await link(page, 'Projector view').click();
  await expect(page.getByRole('list', { name: 'League table' }).getByRole('listitem')).toHaveCount(
    2,
  );
  await expectAccessible(page);
});
