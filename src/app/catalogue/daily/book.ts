/** The form of `book.json`, in which `npm run daily` records what a bot has shown of each day. */

export interface Book {
  /** The target for gold of each day, from the first of the calendar on. */
  readonly golds: readonly number[];
  /** By date, the take that is played where the first was turned down. */
  readonly takes: Readonly<Record<string, number | undefined>>;
}
