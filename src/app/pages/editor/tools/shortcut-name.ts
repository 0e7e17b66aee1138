import { keyName } from '@app/session/input/key-names';

/**
 * The letter to press for a shortcut. It goes by the letter wherever a Latin layout has put it, and
 * by the place only on a key of another alphabet.
 */
export function shortcutName(letter: string): string {
  const latin = letter.toUpperCase();
  const printed = keyName(`Key${latin}`);
  return /^\P{ASCII}$/u.test(printed) ? printed : latin;
}
