/** What a shared picture says of a moment. */
import type { Screen } from '@app/game/screen';
import { YOU } from '@app/game/verdict';
import { exactTime } from '@app/shared/formatting/clock-time';
import type { Snapshot } from '@engine/runtime/protocol';

export interface Figure {
  readonly caption: string;
  readonly value: string;
}

/** The time of a race against the clock, or else each player's score. */
export function figuresOf(
  { course, players }: Pick<Screen, 'course' | 'players'>,
  { status: { scores, outcome }, playedMs }: Pick<Snapshot, 'status' | 'playedMs'>,
): Figure[] {
  if (course) {
    const caption = outcome && outcome.result !== 'won' ? 'Not finished' : 'Time';
    return [{ caption, value: exactTime(playedMs) }];
  }
  // Whoever gets the picture is not the one who played.
  const captions = players?.map((name) => (name === YOU ? 'Player' : name)) ?? ['Score'];
  return captions.map((caption, player) => ({ caption, value: String(scores[player] ?? 0) }));
}
