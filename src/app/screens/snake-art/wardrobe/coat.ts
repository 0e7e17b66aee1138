/** What a snake's skin is made of. It is plain data, so that it can be sent to a worker. */
import type { Shape } from './sprite';

/** Lengths are in cells along the body. */
interface Repeated {
  readonly every: number;
  /** How much later than usual the first one comes. */
  readonly start?: number;
}

export type Marking = { readonly colour: string } & (
  | {
      readonly kind: 'stripe';
      /** Its two sides, from -1 at one edge of the body to 1 at the other. */
      readonly across: readonly [number, number];
    }
  | (Repeated & { readonly kind: 'rings'; readonly length: number })
  | (Repeated & {
      readonly kind: 'stamps';
      /** In a sprite's units. The head is to the right, and the body's edges are at ±38. */
      readonly path: string;
    })
);

export interface Coat {
  /** A gradient from the head to the tip of the tail. */
  readonly colours: readonly string[];
  readonly edge: string;
  readonly markings: readonly Marking[];
  /** Ears, horns and the like, which lie under a head that faces right. */
  readonly ears?: readonly Shape[];
  /** What lies on the head, under the eyes. */
  readonly mask?: readonly Shape[];
}

/** A coat before a theme has had its say. Without colours, it has its player's. */
export type Skin = Partial<Coat> & Pick<Coat, 'markings'>;

export interface NamedSkin extends Skin {
  /** What the settings store. */
  readonly id: string;
  readonly name: string;
}
