/** Reads the words of a mechanic's tile. */
import { valueIn } from '@games/snake/core/setting';
import type { MixableUi } from './mechanic-ui';

/** The rule of a mechanic that these settings turn on. */
export function sentenceIn(settings: object, { rules, sentence }: MixableUi): string {
  return typeof sentence === 'string' ? sentence : sentence(valueIn(settings, rules.setting));
}
