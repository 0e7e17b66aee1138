/** Puts a game's outcome into words. */
import { listWithCommas } from '@app/shared/formatting/lists';
import { isolate } from '@app/shared/language/isolate';
import type { Outcome } from '@engine/game';
import type { Screen } from './screen';

/** The name of a person who plays against the computer. */
export const YOU = $localize`You`;

export function headline(
  { players, words }: Pick<Screen, 'players' | 'words'>,
  { result, winner }: Outcome,
): string {
  if (result === 'tie') return $localize`It’s a tie`;
  if (result === 'lost') return words?.lost ?? $localize`Game over`;
  const name = players?.[winner ?? 0] ?? YOU;
  return name === YOU
    ? (words?.won ?? $localize`You win!`)
    : $localize`${isolate(name)}:name: wins!`;
}

/** The scores as a screen reader hears them. */
export function spokenScores({ players }: Screen, scores: readonly number[]): string {
  const spoken = scores.map((points, player) => {
    const name = players?.[player];
    return name ? `${isolate(name)} ${points}` : $localize`Score ${points}:points:`;
  });
  return listWithCommas(spoken);
}
