import type { Page } from '@playwright/test';
import { layOutCard } from '../src/app/pages/common/sharing/pictures/card-layout';
import { expectAccessible } from './support/axe';
import { button, expectPhase, link, openGame } from './support/play';
import { expectShownTick, golden, openReplay } from './support/replays';
import { chooseWith, downloadWith } from './support/scores';
import { copyRunLink } from './support/sharing';
import { SHORT_GAME } from './support/snake';
import { expect, test } from './support/test';

const CLIPBOARD = ['clipboard-read', 'clipboard-write'];
const CLASSIC = golden('classic-slow-v2');
const LETTERS: Record<string, string> = { head: 'S', body: 'S', food: 'F', empty: '.' };

/** The `data-cell` of each cell, in the viewer or in a game. */
async function cellsOnPage(page: Page) {
  await expect(page.locator('td[data-cell]').first()).toBeAttached();
  return page
    .locator('table[mat-table]')
    .evaluate(({ rows }: HTMLTableElement) =>
      [...rows].map((row) => [...row.cells].map((cell) => cell.dataset['cell']!)),
    );
}

/** Decodes a picture with the browser's decoder, and reads Classic's board off its last frame by colour. */
function decode(page: Page, buffer: Buffer, type: string, like: string[]) {
  const size = { width: like[0]!.length, height: like.length };
  const width = type === 'image/gif' ? buffer.readUInt16LE(6) : buffer.readUInt32BE(16);
  const { board, unit } = layOutCard(width, size, false);
  return page.evaluate(
    async ({ base64, type, size, board, unit }) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = decoder.tracks.selectedTrack!.frameCount;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      const pen = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d', {
        willReadFrequently: true,
      })!;
      pen.drawImage(image, 0, 0);
      const lastFrameAtMs = image.timestamp / 1000;
      image.close();
      const letterAt = (x: number, y: number) => {
        const [left, top] = [board.left + (x + 0.35) * unit, board.top + (y + 0.35) * unit];
        const { data: rgba } = pen.getImageData(left, top, 0.3 * unit, 0.3 * unit);
        const exceedsGreen = (channel: number) =>
          rgba.some((green, at) => at % 4 === 1 && rgba[at - 1 + channel]! > green + 60);
        if (exceedsGreen(2)) return 'S';
        return exceedsGreen(0) ? 'F' : '.';
      };
      const rows = Array.from({ length: size.height }, (_, y) =>
        Array.from({ length: size.width }, (_, x) => letterAt(x, y)).join(''),
      );
      return { rows, frames, lastFrameAtMs };
    },
    { base64: buffer.toString('base64'), type, size, board, unit },
  );
}

async function runIntoWall(page: Page, key: string) {
  await expectPhase(page, 'ready');
  await page.keyboard.press(key);
  await expectPhase(page, 'over');
}

test('the picture and the GIF hold the board, and a GIF can be cancelled', async ({ page }) => {
  await openReplay(page, CLASSIC.code);
  await page.keyboard.press('End');
  await expectShownTick(page, CLASSIC.ticks);
  const board = (await cellsOnPage(page)).map((row) => row.map((cell) => LETTERS[cell]).join(''));
  expect(board.join('')).toMatch(/S.*F|F.*S/);
  await button(page, 'Share').click();
  const png = await downloadWith(page, 'Save picture');
  expect(png.name).toBe('snake-classic-slow-5.png');
  expect((await decode(page, png.buffer, 'image/png', board)).rows).toEqual(board);

  // The first encoder never arrives, so Cancel cannot come too late.
  const workers = page.workers().length;
  await page.route('**/worker-*.js', () => undefined, { times: 1 });
  await Promise.all([
    page.waitForRequest('**/worker-*.js'),
    button(page, 'Whole run, sped up').click(),
  ]);
  await expect(page.getByRole('progressbar', { name: 'Making the GIF' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The GIF was cancelled.')).toBeVisible();
  await expect(button(page, 'Last ten seconds')).toBeFocused();

  await button(page, 'Last ten seconds').click();
  const gif = await downloadWith(page, 'Save GIF');
  const { rows, frames, lastFrameAtMs } = await decode(page, gif.buffer, 'image/gif', board);
  expect(rows).toEqual(board);
  expect(frames).toBeGreaterThan(40);
  expect(lastFrameAtMs / 1000).toBeCloseTo(10, 0);
  await expect.poll(() => page.workers().length).toBe(workers);
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect.poll(() => page.workers().length).toBe(workers - 1);
});

test('a challenge is answered in another browser, and the reply is a challenge too', async ({
  page,
  context,
  freshContext,
}) => {
  await context.grantPermissions(CLIPBOARD);
  await openGame(page, SHORT_GAME);
  await runIntoWall(page, 'ArrowLeft');
  await button(page, 'Share').click();
  const name = page.getByRole('textbox', { name: 'Your name' });
  await name.fill('x'.repeat(21));
  await expect(page.getByRole('alert')).toHaveText('Use at most 20 characters.');
  await expect(button(page, 'Copy link')).toBeDisabled();
  await name.fill('Żmija');
  const challenge = await copyRunLink(page, name);

  const elsewhere = await freshContext();
  await elsewhere.grantPermissions(CLIPBOARD);
  const friend = await elsewhere.newPage();
  await friend.goto(challenge);
  await expect(friend.getByText(/Żmija challenges you to beat a score of 0\./)).toBeVisible();
  await link(friend, 'Accept the challenge').click();
  await expect(friend.locator('[data-ghost-tick] svg')).toBeAttached();
  await runIntoWall(friend, 'ArrowRight');
  await expect(friend.getByText(/You beat Żmija, 1 to 0!/)).toBeVisible();
  await button(friend, 'Reply to Żmija').click();
  const friendsName = friend.getByRole('textbox', { name: 'Your name' });
  await friendsName.fill('ليلى');

  await page.goto(await copyRunLink(friend, friendsName));
  await expect(page.getByText(/ليلى. challenges you to beat a score of 1\./)).toBeVisible();
});

test('a game without a ghost is a challenge too, which a file passes on', async ({ page }) => {
  await openReplay(page, `${golden('escape').code}&from=Ana&end`);
  const start = await cellsOnPage(page);
  await button(page, 'Share').click();
  const file = await downloadWith(page, 'Save replay file');
  await button(page, 'Close').click();
  await page.goto('./#/replays');
  await chooseWith(page, 'Open file', file);
  await link(page, 'Accept the challenge').click();
  await expectPhase(page, 'ready');
  await expect(page.getByText(/Ana challenges you to beat a score of 920\./)).toBeVisible();
  await expect.poll(() => cellsOnPage(page)).toEqual(start);
});

test('a share sheet gets the link and the picture, and may be dismissed', async ({ page }) => {
  const offered: string[] = [];
  await page.exposeFunction('noteOffer', (offer: string) => offered.push(offer));
  await page.addInitScript(`
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      await noteOffer(url ?? files[0].type);
      throw new DOMException('Share canceled', 'AbortError');
    };`);
  await openReplay(page, CLASSIC.code);
  await button(page, 'Share').click();
  await button(page, 'Share link').click();
  await button(page, 'Share picture').click();
  await expect.poll(() => offered).toEqual([page.url(), 'image/png']);
  await expect(page.getByRole('dialog')).not.toContainText(/copied|copying/);
});

test('the preview tags name a picture of their size, and no host', async ({ request }) => {
  const html = await (await request.get('./')).text();
  const tag = (name: string) =>
    new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)![1]!;
  const png = await (await request.get(tag('image'))).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)].map(String)).toEqual([
    tag('image:width'),
    tag('image:height'),
  ]);
  expect(html).not.toContain('//');
});
