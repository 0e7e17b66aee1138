/** Reads a QR code off the screen, as a phone would. */
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';

/** Reads the pixels that a camera would see. */
export async function scanQrCode(page: Page) {
  const picture = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext('2d')!;
    pen.drawImage(image, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data.join(), width, height };
  }, picture.toString('base64'));
  return jsQR(Uint8ClampedArray.from(pixels.split(','), Number), width, height)?.data;
}
