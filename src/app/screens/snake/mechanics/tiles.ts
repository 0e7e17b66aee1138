/** A mechanic as a player meets it: a picture, a name and its rule. */
import { idOf } from '@games/snake/core/mechanic';
import { valueIn } from '@games/snake/core/setting';
import { snakeCount, type BaseSettings } from '@games/snake/core/settings';
import { MIXABLE_UIS } from './all-mechanics';
import { turnedOn } from './in-play';
import type { MixableUi } from './mechanic-ui';
import { pictureOf } from './picture';

export interface Tile {
  readonly id: string;
  readonly name: string;
  readonly picture: string;
  readonly sentence: string;
}

type Settings = Omit<BaseSettings, 'opening'>;

/** The rule of a mechanic that these settings turn on. */
export function sentenceIn(settings: object, { rules, sentence }: MixableUi): string {
  return typeof sentence === 'string' ? sentence : sentence(valueIn(settings, rules.setting));
}

export function tileIn(settings: Settings, ui: MixableUi): Tile {
  const id = idOf(ui.rules);
  const more = snakeCount(settings) > 1 && ui.rivalsSentence ? ` ${ui.rivalsSentence}` : '';
  return { id, name: ui.name, picture: pictureOf(id), sentence: sentenceIn(settings, ui) + more };
}

/** The tile of each mechanic that is on. The one whose setting is called `lead` comes first. */
export function tilesIn(settings: Settings, lead?: string): Tile[] {
  const leads = ({ rules }: MixableUi): number => Number(rules.setting.name === lead);
  return turnedOn(settings, MIXABLE_UIS)
    .sort((a, b) => leads(b) - leads(a))
    .map((ui) => tileIn(settings, ui));
}
