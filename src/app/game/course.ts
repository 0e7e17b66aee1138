/** What a game gives so that it can be raced against the clock. */
import type { GameTypes } from '@engine/game';

export interface Course<T extends GameTypes = GameTypes> {
  /** Its records are stored under this, so neither it nor the marks may ever change. */
  readonly key: string;
  /** The counts at which a split is taken, in order. The last is the finish. */
  readonly marks: readonly number[];
  /** What is counted, as the heading of a column, such as "Foods". */
  readonly counted: string;
  /** The time played at each mark that has been passed, in milliseconds. */
  splitsIn(view: T['view']): readonly number[];
}
