/** The tuned numbers, in moves. They decide how short the routes are, never whether they are safe. */

/** Added to a move that lies beside no body and no edge, and so uses up open space. */
export const EXPOSURE_COST = 1.2;
/** The next food, at a distance of d moves, costs `NEXT_FOOD_COST × d + FAR_FOOD_COST × d²`. */
export const NEXT_FOOD_COST = 0.9;
export const FAR_FOOD_COST = 0.014;
/** For each free cell that a route cuts off from the head. It applies only where tails are solid. */
export const STRANDED_CELL_COST = 100;

/** How a first draft of a route weighs its moves. */
export interface Drafting {
  readonly exposure: number;
  /** For each move that the head would have to wait for the body to clear. */
  readonly waiting: number;
  /** The most that it costs to close off a pocket of free cells. */
  readonly pocket: number;
}

/** One draft goes round rather than close off a pocket, and one goes straight for the food. */
export const DRAFTS: readonly Drafting[] = [
  { exposure: 0.25, waiting: 0.35, pocket: 100 },
  { exposure: 0.25, waiting: 0.35, pocket: 0 },
];
/** A pocket has its full cost if it stays shut for as many moves as this share of the cells. */
export const LASTING_POCKET = 0.45;

/** How often the search goes over a draft, trying the other way at each door. */
export const IMPROVING_PASSES = 2;
