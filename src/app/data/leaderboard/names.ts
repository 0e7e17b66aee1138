/** What a player may type as a name, and how a name is shown. */
import { MAX_NAME_UNITS } from '../score-file/codec';
import { countCharacters } from './count-characters';

const MAX_CHARACTERS = 20;
const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

/** Why a trimmed name cannot be saved, or undefined if it can. */
export function nameProblem(name: string): string | undefined {
  if (FORBIDDEN.test(name)) return 'Leave out control characters.';
  if (!VISIBLE.test(name)) return 'Type a name.';
  if (countCharacters(name) > MAX_CHARACTERS) return `Use at most ${MAX_CHARACTERS} characters.`;
  if (name.length > MAX_NAME_UNITS) return 'Too long to store. Use fewer emoji or accents.';
  return undefined;
}

export function shownName(name: string): string {
  return VISIBLE.test(name) ? name : 'Anonymous';
}
