/** Reads what is really on the screen, which styles alone do not tell once a browser recolours a page. */
import type { Locator } from '@playwright/test';

/** Leaves out round corners, where the page shows through. */
const INSET = 3;

/** The relative luminance of each pixel of an element, from 0 to 1. */
export async function luminancesOf(target: Locator): Promise<number[]> {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  const clip = { x: x + INSET, y: y + INSET, width: width - 2 * INSET, height: height - 2 * INSET };
  const png = await page.screenshot({ clip, animations: 'disabled' });
  const rgba = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    return new Uint8Array(context.getImageData(0, 0, image.width, image.height).data);
  }, png.toString('base64'));
  const linear = (at: number) => (rgba[at]! / 255) ** 2.2;
  return Array.from(
    { length: rgba.length / 4 },
    (_, at) => 0.2126 * linear(4 * at) + 0.7152 * linear(4 * at + 1) + 0.0722 * linear(4 * at + 2),
  );
}

const ratio = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** The contrast ratio between an element's lightest and darkest pixels. */
export async function contrastOf(target: Locator) {
  const sorted = Float64Array.from(await luminancesOf(target)).sort();
  return ratio(sorted[0]!, sorted.at(-1)!);
}

/** How many pixels differ visibly between two pictures of one size. */
export function countChanged(before: number[], after: number[]) {
  return before.filter((luminance, at) => !(ratio(luminance, after[at]!) < 1.2)).length;
}
