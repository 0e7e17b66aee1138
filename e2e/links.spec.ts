import { decodeReplay, encodeReplay } from '../src/engine/replay/codec/codec';
import { button, expectPhase, playArea } from './support/play';
import { golden, openReplay, viewer } from './support/replays';
import { downloadWith } from './support/scores';
import { copyRunLink } from './support/sharing';
import { expect, test, THOROUGH } from './support/test';

const { code, scores } = golden('classic-normal');

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test(
  'a link opens as mail and chat pass it on, and is copied clean',
  THOROUGH,
  async ({ page, site }) => {
    const link = `${site}#/watch?run=${code}`;
    const wrapped = (mark: string) =>
      `${site}#${link.split('#')[1]!.replace(/.{9}/g, (line) => line + mark)}`;
    const tails = ['*', '”', ' thanks', '?utm_source=x', '&fbclid=a&id=7', '%', '%E2%80', '#top'];
    const marks = ['\n> ', '\n>> ', '%0D%0A%3E%20'];
    for (const received of [...tails.map((tail) => link + tail), ...marks.map(wrapped)]) {
      await page.goto('./#/menu');
      await expect(viewer(page)).toBeHidden();
      await page.goto(received);
      await expect(viewer(page)).toContainText(`Final score ${scores[0]}`);
      // The dialog is slow to open, so only a link with a parameter added and a quoted one are copied.
      if (/fbclid|>>/.test(received)) expect(await copyRunLink(page)).toBe(link);
    }
  },
);

test('an address with a stray % opens the page meant, or says what is wrong', async ({ page }) => {
  await page.goto('./#/scores%');
  await expect(page).toHaveTitle(/Scores/);
  await page.goto('./#/play/stacker?seed=7%');
  await expectPhase(page, 'ready');
  await expect(page).toHaveTitle(/Stacker/);
  await page.goto('./#/play/classic?seed=1%2');
  await expect(page.getByRole('alert')).toContainText('not “1%2”');
  for (const path of ['sco%res', '(scores']) {
    await page.goto(`./#/${path}`);
    await page.reload();
    await expect(page.getByRole('main')).toContainText(`This one leads to “${path}”`);
    await expect(playArea(page)).toHaveCount(0);
  }
});

test('a link that is too long for some chats is copied, and offered as a file too', async ({
  page,
}) => {
  const ticks = Array.from({ length: 2500 }, (_, tick) => tick);
  const distinctInputs = Array.from({ length: 100 }, (_, x) => ({ type: 'aim', x }));
  const inputIndexes = ticks.map((tick) => (tick ** 3 % 99_991) % distinctInputs.length);
  const { replay } = await decodeReplay(golden('breaker').code);
  const log = { distinctInputs, ticks, inputIndexes };
  await openReplay(page, await encodeReplay({ ...replay!, ticks: ticks.length, log }));

  expect(await copyRunLink(page)).toBe(page.url());
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('some chat apps take only 2,000 characters');
  expect((await downloadWith(page, 'Save replay file')).name).toBe('snake-breaker-0.snakereplay');
});
