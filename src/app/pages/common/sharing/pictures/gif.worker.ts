/** Encodes one GIF. It answers each frame with null, and the last with the file. */
import { GifWriter, type GifFrame } from './gif-writer';

const writer = new GifWriter();
addEventListener('message', ({ data }: MessageEvent<GifFrame>) => postMessage(writer.add(data)));
