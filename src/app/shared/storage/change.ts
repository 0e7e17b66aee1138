/** The answer to a write that the player can take back. Every message about it comes from this. */
export interface Change {
  /** Whether all of it will still be there after a reload. */
  readonly isSaved: boolean;
  /** Takes back just this change, keeping what has happened since. Says whether that was saved. */
  undo(): boolean | Promise<boolean>;
}
