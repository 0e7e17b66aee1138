/** Puts a game's outcome into words. */
import type { Outcome } from '@engine/game';
import type { Screen } from './screen';

/** The name of a person who plays against the computer. */
export const YOU = 'You';

export function headline(
  { players, words }: Pick<Screen, 'players' | 'words'>,
  { result, winner }: Outcome,
): string {
  if (result === 'tie') return 'It’s a tie';
  if (result === 'lost') return words?.lost ?? 'Game over';
  const name = players?.[winner ?? 0] ?? YOU;
  return name === YOU ? (words?.won ?? 'You win!') : `${name} wins!`;
}

/** The scores as a screen reader hears them. */
export function spokenScores({ players }: Screen, scores: readonly number[]): string {
  return scores.map((score, player) => `${players?.[player] ?? 'Score'} ${score}`).join(', ');
}
