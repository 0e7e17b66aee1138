/** A level as a link and as a QR code. The level is in the fragment, which is never sent to a server. */
import { fatalFlawsOf } from '@games/snake/level/flaws';
import { encodeLevel } from '@games/snake/level/formats/level-code';
import type { Level } from '@games/snake/level/model/level';
import { encode } from 'uqr';

/** The bytes that the largest QR code holds, with the least error correction. */
export const MAX_QR_LENGTH = 2953;
/** The white border that the standard asks for, in modules. */
const QUIET_ZONE = 4;

export interface QrPicture {
  /** In modules. */
  readonly side: number;
  /** SVG path data for the dark modules. */
  readonly path: string;
}

/** A link to the app at `href`. A level that cannot be played yet opens in the editor. */
export function linkToLevel(level: Level, href: string): string {
  const { origin, pathname } = new URL(href);
  const page = fatalFlawsOf(level).length > 0 ? 'editor' : 'play/level';
  return `${origin}${pathname}#/${page}?map=${encodeLevel(level)}`;
}

/** Null for a link that is too long for one. */
export function qrPictureOf(link: string): QrPicture | null {
  if (link.length > MAX_QR_LENGTH) return null;
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { side: size, path: squares.join('') };
}
