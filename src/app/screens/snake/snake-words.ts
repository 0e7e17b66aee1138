/** Puts the codes of Snake's rules into sentences. */
import type { AutopilotRefusal } from '@games/snake/autopilot/limits';
import type { SnakeCause } from '@games/snake/core/state';
import type { EndingWords, MechanicUi } from './mechanics/mechanic-ui';

const ENDINGS: Readonly<Partial<Record<SnakeCause, EndingWords>>> = {
  edge: { toPlayer: 'You hit the wall.', aboutSnake: 'A snake hit the wall.' },
  wall: { toPlayer: 'You hit a wall.', aboutSnake: 'A snake hit a wall.' },
  self: { toPlayer: 'You ran into yourself.', aboutSnake: 'A snake ran into itself.' },
  snake: { toPlayer: 'You ran into another snake.', aboutSnake: 'One snake ran into another.' },
  headOn: { toPlayer: 'You met another snake head-on.', aboutSnake: 'The snakes met head-on.' },
  filled: {
    toPlayer: 'You filled the whole board.',
    aboutSnake: 'The board is full, so the score decides.',
  },
};

export function endingWords(
  cause: SnakeCause,
  mechanics: readonly MechanicUi[],
): EndingWords | undefined {
  return ENDINGS[cause] ?? mechanics.find(({ endings }) => endings?.[cause])?.endings?.[cause];
}

export function refusalSentence(
  { hasRivals, settingNames }: AutopilotRefusal,
  mechanics: readonly MechanicUi[],
): string {
  const nouns = mechanics
    .filter(({ rules }) => settingNames.includes(rules.setting.name))
    .map(({ noun }) => noun);
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return `The autopilot cannot play with ${list.format(hasRivals ? ['other snakes', ...nouns] : nouns)}.`;
}
