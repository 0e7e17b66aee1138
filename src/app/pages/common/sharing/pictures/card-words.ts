/** What a shared picture says of a moment. */
import type { Screen } from '@app/game/screen';
import { YOU } from '@app/game/verdict';
import { exactTime } from '@app/shared/formatting/clock-time';
import { formatNumber } from '@app/shared/formatting/numbers';
import { isolate } from '@app/shared/language/isolate';
import type { Snapshot } from '@engine/runtime/protocol';

export interface Figure {
  readonly caption: string;
  readonly value: string;
}

const CAPTIONS = {
  time: $localize`Time`,
  notFinished: $localize`Not finished`,
  player: $localize`Player`,
  score: $localize`Score`,
};

/** Every caption that a game's picture may have. */
export function captionsOf({ players = [] }: Pick<Screen, 'players'>): string[] {
  return [...Object.values(CAPTIONS), ...players];
}

/** The time of a race against the clock, or else each player's score. */
export function figuresOf(
  { course, players }: Pick<Screen, 'course' | 'players'>,
  { status: { scores, outcome }, playedMs }: Pick<Snapshot, 'status' | 'playedMs'>,
): Figure[] {
  if (course) {
    const caption = outcome && outcome.result !== 'won' ? CAPTIONS.notFinished : CAPTIONS.time;
    return [{ caption, value: exactTime(playedMs) }];
  }
  // Whoever gets the picture is not the one who played.
  const captions = players?.map((name) => (name === YOU ? CAPTIONS.player : isolate(name))) ?? [
    CAPTIONS.score,
  ];
  return captions.map((caption, player) => ({ caption, value: formatNumber(scores[player] ?? 0) }));
}
