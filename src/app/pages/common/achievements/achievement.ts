/** What an achievement is made of. */
import type { Query } from '@app/shared/address/param';
import type { Measure } from './career';

export interface Achievement {
  /** It is stored, and must never change. */
  readonly id: string;
  readonly name: string;
  /** What to do. */
  readonly sentence: string;
  readonly icon: string;
  /** Where to try for it. */
  readonly link: { readonly path: string; readonly query?: Query };
  /** It is earned when its measure reaches this. */
  readonly goal: number;
  readonly measure: Measure;
}
