/** Makes the pictures of one run: a PNG card of its end, and GIFs. */
import { portraitPainterOf } from '@app/catalogue/portraits';
import type { World } from '@app/game/world';
import type { Outfit, Theme } from '@app/screens/snake-art/wardrobe/outfit';
import { orchard } from '@app/stage/worlds/orchard';
import { createCard, type CardSubject } from './card';
import { openFootage, type Footage } from './footage';
import type { GifFrame } from './gif-writer';
import { shotsOf, type Span } from './shots';
import { WorkerLine } from './worker-line';

const CARD_WIDTH = 1080;
/** A board of 64 by 64 then has cells of 7 pixels. */
const GIF_WIDTH = 540;

/** The player's own skin and food. The colours are the world's. */
type Wardrobe = Omit<Outfit, 'theme'>;

function themeOf({ palette: { board, players } }: World): Theme {
  const colours = new Map<string, string>([
    ...Object.entries(board).map(([name, colour]) => [`board-${name}`, colour] as const),
    ...players.map((colour, player) => [`player-${player}`, colour] as const),
  ]);
  return { palette: (name) => colours.get(name) ?? '', keepsColours: false };
}

function gifWorker(): Worker {
  return new Worker(new URL('./gif.worker', import.meta.url), { type: 'module' });
}

const isAnswer = (answer: Blob | null): answer is Blob | null =>
  answer === null || answer instanceof Blob;

export class Studio {
  private constructor(
    private readonly footage: Footage,
    private readonly subject: CardSubject,
  ) {}

  /** It has a worker until the signal. */
  static async open(
    code: string,
    title: string,
    { skin, food }: Wardrobe,
    signal: AbortSignal,
  ): Promise<Studio> {
    const footage = await openFootage(code, signal);
    const painter = await portraitPainterOf(footage.replay);
    const { screen } = footage;
    const own = screen.world ?? orchard;
    const world = own.adapt?.(own) ?? own;
    const outfit = { skin, food, theme: () => themeOf(world) };
    return new Studio(footage, { screen, world, outfit, title, painter });
  }

  async png(): Promise<Blob> {
    const card = await createCard(this.subject, CARD_WIDTH);
    const { canvas } = card(await this.footage.frameAt(this.footage.replay.ticks));
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error($localize`The browser could not encode the picture.`);
    return blob;
  }

  /**
   * The page paints one frame at a time, between two answers of the workers, so it stays responsive.
   * The signal ends the encoder and the work, and must also be given once the GIF is made.
   */
  async gif(span: Span, onProgress: (share: number) => void, signal: AbortSignal): Promise<Blob> {
    const encoder = new WorkerLine<GifFrame, Blob | null>(gifWorker, signal);
    const card = await createCard(this.subject, GIF_WIDTH);
    const shots = shotsOf(this.footage.times, span);
    const count = shots.length;
    for (const [index, { tick, delayMs }] of shots.entries()) {
      signal.throwIfAborted();
      const context = card(await this.footage.frameAt(tick));
      const { width, height } = context.canvas;
      const pixels = context.getImageData(0, 0, width, height).data.buffer;
      const file = await encoder.ask({ pixels, width, height, delayMs, index, count }, isAnswer, [
        pixels,
      ]);
      if (file) return file;
      onProgress((index + 1) / count);
    }
    throw new Error($localize`The encoder gave no file.`);
  }
}
