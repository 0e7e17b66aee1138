/** What a player may type as a name, and how a name is shown. */
import { icu } from '@app/shared/formatting/icu';
import { MAX_NAME_UNITS } from '../score-file/codec';
import { countCharacters } from './count-characters';
import { FIRST_NAME } from './first-name';

const MAX_CHARACTERS = 20;
const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

/** Why a trimmed name cannot be saved, or undefined if it can. */
export function nameProblem(name: string): string | undefined {
  if (FORBIDDEN.test(name)) return $localize`Leave out control characters.`;
  if (!VISIBLE.test(name)) return $localize`Type a name.`;
  if (countCharacters(name) > MAX_CHARACTERS)
    return icu($localize`Use at most {count, plural, one {# character} other {# characters}}.`, {
      count: MAX_CHARACTERS,
    });
  if (name.length > MAX_NAME_UNITS)
    return $localize`Too long to store. Use fewer emoji or accents.`;
  return undefined;
}

/** The default name in the player's language, and any other as it is. */
export function translatedName(name: string): string {
  return name === FIRST_NAME ? $localize`:default name|:Player` : name;
}

export function shownName(name: string): string {
  return VISIBLE.test(name) ? translatedName(name) : $localize`Anonymous`;
}
