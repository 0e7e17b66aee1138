/** A claim in a puzzle's file that does not hold. Its message is a sentence for the author. */
export class PuzzleError extends Error {}
