/** Why a text is not a level, as a code with its values. The page puts it into words. */

/** Far more than the largest map with a long solution. */
export const MAX_LEVEL_CHARACTERS = 200_000;

export type LevelProblem =
  | { readonly code: 'empty' | 'notALevel' | 'noMap' }
  | { readonly code: 'tooLong'; readonly limit: number }
  | { readonly code: 'newerFormat'; readonly format: number; readonly latest: number }
  | { readonly code: 'mapSize'; readonly width: number; readonly height: number }
  /** A GNOME Nibbles map has a set number of cells. */
  | { readonly code: 'cellCount'; readonly found: number; readonly expected: number }
  /** The code in a link. */
  | { readonly code: 'cutOff' | 'damaged' }
  | (LineProblem & { readonly line: number });

export type LineProblem =
  | { readonly code: 'notAField' | 'unknownField' | 'repeatedField'; readonly text: string }
  | { readonly code: 'unknownSymbol'; readonly text: string; readonly column: number }
  | {
      readonly code: 'badValue';
      readonly field: string;
      readonly text: string;
      readonly accepts: Accepts;
    };

/** What a field, or a part of one, would have taken. */
export type Accepts =
  | { readonly kind: 'number'; readonly limits: readonly [min: number, max: number] }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'text'; readonly maxLength: number }
  | { readonly kind: 'list'; readonly maxItems: number }
  | { readonly kind: 'noValue' | 'solution' };

export class LevelError extends Error {
  constructor(readonly problem: LevelProblem) {
    super(problem.code);
  }
}

/** Thrown by a field's reader, which does not know its line. */
export class ValueError extends Error {
  constructor(
    readonly text: string,
    readonly accepts: Accepts,
    /** The part of the field that is wrong, such as one rule among several. */
    readonly part?: string,
  ) {
    super(accepts.kind);
  }
}
