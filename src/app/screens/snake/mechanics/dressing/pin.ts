/** The small form of a mark, for a food that wears several. */
import { circle, type Shape, type SpriteDesign } from '../../../snake-art/wardrobe/sprite';

/** A sign on a disc, whose dark rim parts it from whatever lies under it. */
export function pin(fill: string, sign: readonly Shape[]): SpriteDesign {
  return { shapes: [{ path: circle(0, 0, 46), fill, stroke: '#14122e', width: 7 }, ...sign] };
}
