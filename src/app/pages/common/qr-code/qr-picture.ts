/** A link as the dark modules of a QR code. */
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

/** Null for a link that is too long for one. */
export function qrPictureOf(link: string): QrPicture | null {
  if (link.length > MAX_QR_LENGTH) return null;
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { side: size, path: squares.join('') };
}
