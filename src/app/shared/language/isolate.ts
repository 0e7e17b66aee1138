/** Keeps a player's text from reordering the sentence around it. In a template, use `<bdi>`. */
import { isRightToLeft } from './languages';
import { LANGUAGE } from './locale';

const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** The blocks of Unicode whose letters run from right to left, and the mark that does. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const withoutDirectionControls = (text: string): string =>
  text.replace(DIRECTION_CONTROLS, '');

/** A name, a title or a file's name, for use in a sentence. It is wrapped only where that matters. */
export function isolate(text: string): string {
  const plain = withoutDirectionControls(text);
  return isRightToLeft(LANGUAGE) || RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
