/** What the page shows of a mechanic. Each has one file in this folder, named as its rules are. */
import type { Type } from '@angular/core';
import type { Controls } from '@app/game/control';
import type { Cues } from '@app/game/cue';
import type { CellLook, Skin } from '@app/stage/board/cell-painter';
import type { Mechanic } from '@games/snake/core/mechanic';
import type { SettingValue } from '@games/snake/core/setting';
import type { FoodKind, SnakeCause, SnakeEvent, SnakeInput } from '@games/snake/core/state';
import type { Coat } from '../../snake-art/wardrobe/coat';
import type { SpriteDesign } from '../../snake-art/wardrobe/sprite';

/** The players whom a sentence is about. */
export interface Subject {
  /** Such as "You", "Bot 2" or "You and Bot 2". */
  readonly names: string;
  readonly isSeveral: boolean;
  /** Whether "You" is among them. */
  readonly isYou: boolean;
}

/** A verb agrees with its subject in most languages, so each kind of subject has a whole sentence. */
export interface SentenceForms {
  readonly you: string;
  readonly one: string;
  readonly several: string;
  /** For several, of whom the first is "You". */
  readonly withYou: string;
}

/** The sentence for one cause of an ending. One that can name any subject gives every form. */
export type EndingWords = (subject: Subject) => string | SentenceForms;

export type FoodDesigns = Readonly<Partial<Record<FoodKind, SpriteDesign>>>;

/** How a mechanic looks and sounds in play. */
export interface MechanicUi<Value = SettingValue> {
  readonly rules: Mechanic<string, Value>;
  /** What players know it as. One that only a mode turns on needs none. */
  readonly name?: string;
  /** Adds its own words to the look of a cell. It is asked about every cell that changes. */
  skin?(value: number): Partial<CellLook> | null;
  /** The values of the foods that the layer paints for it, given the skin of the whole mix. */
  takenOver?(skin: Skin): readonly number[];
  /** A component with no template, whose style sheet paints the cells that `skin` names. */
  readonly art?: Type<unknown>;
  /** Pictures of what it adds to eat. `art` shows one in a cell, and the layer as it is swallowed. */
  readonly foods?: FoodDesigns;
  /** Pictures of its other things. Like those of `foods`, each is `--sprite-<name>` to `art`. */
  readonly sprites?: Readonly<Record<string, SpriteDesign>>;
  /** Components for what is larger than a cell. Each is shown once, and may call `injectBoardFeed`. */
  readonly overlays?: readonly Type<unknown>[];
  /** By kind of floor: the mark that the layer puts on a body that lies there, pointing right. */
  readonly floors?: Readonly<Record<number, SpriteDesign>>;
  /** Changes the skin of every snake. */
  coat?(coat: Coat): Coat;
  /** A small component to show beside the scores. */
  readonly badge?: Type<unknown>;
  /** The line style of the board's rim. */
  readonly rim?: 'dashed';
  /** A component to show under the board, if this value of the setting needs one. */
  gauge?(value: Value): Type<unknown> | null;
  /** Keys and gamepad buttons for the inputs that it adds. On a touch screen its gauge gives them. */
  readonly controls?: Pick<Controls<SnakeInput>, 'list' | 'hints'>;
  /** A sound that is described here loads only with the mechanic. */
  readonly cues?: Cues<SnakeEvent['name']>;
  readonly endings?: Readonly<Partial<Record<SnakeCause, EndingWords>>>;
}

export const TILE_GROUPS = ['food', 'board', 'body', 'time'] as const;
export type TileGroup = (typeof TILE_GROUPS)[number];

/** Declared as a method, so that one list can hold mechanics whose values differ in type. */
type SentenceFor<Value> = { of(value: Value): string }['of'];

/**
 * A mechanic that a custom game offers, as a tile. Its picture is the file in
 * `public/pictures/mechanics` that is named after its id.
 */
export interface MixableUi<Value = SettingValue> extends MechanicUi<Value> {
  /** A word or two, of 12 letters at most in English: its tile's label, and the title of a game of it alone. */
  readonly name: string;
  readonly group: TileGroup;
  /** Its rule, in one plain sentence. */
  readonly sentence: string | SentenceFor<Value>;
  /** What it adds after that when there are several snakes. */
  readonly rivalsSentence?: string;
  /**
   * Where it can be on in several ways: the values that its tile offers, each with a short label.
   * A choice lists all but its default, and a count up to six. `usual` is among them.
   */
  readonly options?: Readonly<Record<string, string>>;
  /** Why it cannot join each mechanic that its rules refuse, by id, or `rivals`. Each names both. */
  readonly whyNotWith?: Readonly<Record<string, string>>;
}

/** Infers the type of the value that a mechanic's functions are handed. */
export function defineMixableUi<Value>(ui: MixableUi<Value>): MixableUi<Value> {
  return ui;
}
