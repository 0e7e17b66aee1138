/** Where a run's result is kept. */

export type Scoring =
  | { readonly kind: 'topTen'; readonly board: string }
  | { readonly kind: 'personalBest'; readonly key: string }
  | { readonly kind: 'tally'; readonly key: string }
  | { readonly kind: 'none' };
