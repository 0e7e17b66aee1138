import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { holdPadButtons, PAD } from './support/fake-gamepad';
import { touchAt } from './support/finger';
import { fillStorage } from './support/local-storage';
import { button, expectPhase, link, PHONE } from './support/play';
import { scanQrCode } from './support/qr-code';
import { chooseWith, downloadWith, dropFile, readStorage } from './support/scores';
import { expect, test, THOROUGH } from './support/test';

type Cell = [x: number, y: number];

const NAME = '<b>Tom</b> & “Al”';
const map = (page: Page) => page.getByRole('application', { name: /^Map/ });
const ground = async (page: Page) => (await map(page).locator('.ground').boundingBox())!;
const fileOf = (text: string) => ({ name: 'small.txt', buffer: Buffer.from(text) });
const SMALL = fileOf('snake-level 1\r\nmap:\r\n1...*\r\n.\r\n.....\r\n');

async function pixelOf(page: Page, [x, y]: Cell) {
  const columns = Number(/\d+/.exec((await map(page).getAttribute('aria-label'))!));
  const box = await ground(page);
  const unit = box.width / columns;
  return [box.x + (x + 0.5) * unit, box.y + (y + 0.5) * unit] as const;
}

async function drag(page: Page, from: Cell, to = from) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)));
  await page.mouse.up();
}

/** The map of the level in the address, as a reload would find it. */
async function storedRows(page: Page) {
  const key = `snake-arcade.v1.level.${page.url().split('level=')[1]}`;
  const stored = await page.evaluate((name) => localStorage.getItem(name), key);
  return (JSON.parse(stored ?? '{}').text ?? '').split('map:\n')[1]?.trim().split('\n');
}

async function openSmallLevel(page: Page) {
  await page.goto('./#/menu');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await dropFile(page, SMALL);
  await expect(page.getByRole('heading', { name: 'small' })).toBeVisible();
}

test('a level is drawn, won, and played from its QR code in another browser', async ({
  page,
  freshContext,
}) => {
  await page.goto('./#/editor');
  await button(page, 'Box').click();
  await drag(page, [0, 0], [19, 12]);
  await button(page, 'Exit').click();
  await drag(page, [6, 6]);
  await button(page, 'Name and rules').click();
  await page.getByLabel('Name', { exact: true }).fill(NAME);
  await button(page, 'Zoom in').click();
  await expect.poll(async () => (await ground(page)).width).toBeGreaterThan(1000);
  const zoomed = await ground(page);

  await button(page, 'Play').click();
  await expectPhase(page, 'ready');
  await page.goBack();
  await expect.poll(() => ground(page)).toEqual(zoomed);
  await expect(button(page, 'Box')).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Play').click();
  await expectPhase(page, 'ready');
  await page.keyboard.press('ArrowRight');
  await button(page, 'Attach this run').click();
  const attached = page.getByText('A winning run is attached.');
  await expect(attached).toBeVisible();
  await button(page, 'Wall').click();
  await drag(page, [9, 5]);
  await expect(attached).toBeHidden();
  await page.keyboard.press('Control+z');
  await page.reload();
  await expect(attached).toBeVisible();
  const kept = Object.keys(await readStorage(page)).filter(
    (key) => !/settings|\.level\./.test(key),
  );
  expect(kept).toEqual([]);

  await button(page, 'Share').click();
  await expect(button(page, 'Copy link')).toBeFocused();
  const address = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(await scanQrCode(page)).toBe(address);
  await expectAccessible(page);

  const friend = await (await freshContext()).newPage();
  await friend.goto(address);
  await expect(friend.getByRole('heading', { name: NAME })).toBeVisible();
  await expect(link(friend, 'Race the author')).toBeVisible();
  await link(friend, 'Open in the editor').click();
  await expect(map(friend)).toBeVisible();
  expect(await storedRows(friend)).toEqual(await storedRows(page));

  await page.goto('./#/replays');
  await expect(page.getByText('No runs yet')).toBeVisible();
});

test('keys and a gamepad draw, and a flaw is named and pointed at', async ({ page }) => {
  await openSmallLevel(page);
  const cursor = map(page).locator('[aria-live]');
  await map(page).focus();
  for (const key of ['PageDown', 'l', 'Space', 'End', 'Space', 'ArrowUp'])
    await page.keyboard.press(key);
  await button(page, 'Tunnel').click();
  await map(page).press('p');
  await map(page).press('Enter');
  await map(page).press('Home');
  expect(await storedRows(page)).toEqual(['1...*', '....A', '#####']);
  await expect(cursor).toHaveText('Ground. Column 1, row 2.');

  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText('A tunnel needs exactly two mouths');
  await expect(cursor).toHaveText('Tunnel A. Column 5, row 2.');
  await expectAccessible(page);

  for (const one of [PAD.left, PAD.left, PAD.a, PAD.start]) {
    await holdPadButtons(page, one);
    await holdPadButtons(page);
  }
  await expectPhase(page, 'ready');
  await button(page, 'Back to the editor').click();
  await button(page, 'Name and rules').click();
  expect((await storedRows(page))[1]).toMatch(/^(\.*A\.*){2}$/);
  await expectAccessible(page);
});

test(
  'levels are listed, saved as files, and in the backup',
  THOROUGH,
  async ({ page, freshContext }) => {
    await openSmallLevel(page);
    await link(page, 'My levels').click();
    await button(page, 'Duplicate small').click();
    await button(page, 'Delete small').click();
    await expect(link(page, 'Edit small')).toBeHidden();
    await button(page, 'Undo').click();
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(2);
    await chooseWith(page, 'Open level', fileOf('snake-level 1\nspeed: 3\nmap:\n'));
    await expect(page.getByRole('alert')).toContainText('Line 2: a level has no field “speed”');
    await expectAccessible(page);

    await button(page, 'Share small').click();
    const file = await downloadWith(page, 'Save file');
    expect(String(file.buffer)).toBe('snake-level 1\nname: small\nmap:\n1...*\n.....\n.....\n');

    await page.goto('./#/scores');
    await button(page, 'Close').click();
    const backup = await downloadWith(page, 'Download backup');
    const other = await (await freshContext()).newPage();
    await other.goto(page.url().replace('scores', 'editor/levels'));
    await expect(other.getByText('You have no levels yet.')).toBeVisible();
    await dropFile(other, backup);
    await button(other, 'Merge').click();
    await link(other, 'Play small (2)').click();
    await expectPhase(other, 'ready');
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger draws, two zoom, and full storage is told of', THOROUGH, async ({ page }) => {
    await page.goto('./#/editor');
    await expect.poll(async () => (await ground(page)).width).toBeGreaterThan(200);
    const { width } = await ground(page);
    const finger = await touchAt(page, ...(await pixelOf(page, [0, 0])));
    await finger.move((3 * width) / 11, 0);
    await finger.lift();
    await expect.poll(async () => (await storedRows(page))?.[0]).toBe('####.......');
    const before = await storedRows(page);

    const [x, y] = await pixelOf(page, [5, 3]);
    const touch = await page.context().newCDPSession(page);
    const apart = (by: number) => [-by, by].map((dx, id) => ({ id, x: x + dx, y }));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: apart(30) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: apart(60) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => (await ground(page)).width / width).toBeCloseTo(2);
    expect(await storedRows(page)).toEqual(before);

    const makeRoom = await fillStorage(page);
    await button(page, 'Name and rules').tap();
    await page.getByLabel('Name', { exact: true }).fill(NAME);
    await expect(page.getByRole('alert')).toContainText('Storage is blocked or full');
    await expect(page.getByText('Not saved')).toBeVisible();
    await makeRoom();
    await expect(page.getByText('Not saved')).toBeHidden();
  });
});
