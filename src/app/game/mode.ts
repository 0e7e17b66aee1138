/** A mode turns the parameters of an address into a screen. Each catalogue entry loads one. */
import type { ParamProblem, Params, Query, ValuesOf } from '@app/shared/address/param';
import { normalisedQuery, readParams } from '@app/shared/address/param';
import type { GameTypes } from '@engine/game';
import type { Address } from '@engine/replay/replay';
import type { KeyGroup } from './control';
import type { Screen } from './screen';

/** The parameter that the speed picker sets and remembers. */
export const SPEED = 'speed';

export interface SpeedOption {
  readonly value: string;
  readonly label: string;
  /** The address of a square image. */
  readonly picture: string;
}

export interface SpeedPicker {
  readonly value: string;
  readonly options: readonly SpeedOption[];
}

export type Opened =
  | { readonly screen: Screen; readonly speeds: SpeedPicker | null; readonly problems?: never }
  | { readonly screen?: never; readonly problems: readonly ParamProblem[] };

export interface Mode {
  readonly params: Params;
  /** The keys that the settings page offers to rebind. */
  readonly keys: KeyGroup;
  open(query: Query): Opened;
  /** The parameters that a replay leaves out of its address, found again in its unchecked settings. */
  queryIn?(settings: unknown): Address['query'];
}

/** A screen, and where it is found again. */
export interface ChosenGame {
  readonly screen: Screen;
  /** The part of the address that the mode reads, as it was written. */
  readonly address: Address;
  /** The same for every address of this game, such as `classic?speed=fast`. It has no defaults. */
  readonly normalisedAddress: string;
}

export function chosenGame(
  { params }: Mode,
  { mode, query }: { readonly mode: string; readonly query: Query },
  screen: Screen,
): ChosenGame {
  const own = Object.keys(params).flatMap((name) =>
    query[name] ? [[name, query[name]] as const] : [],
  );
  return {
    screen,
    address: { mode, query: Object.fromEntries(own) },
    normalisedAddress: `${mode}?${normalisedQuery(params, query)}`,
  };
}

export interface ModeDefinition<Specs extends Params, T extends GameTypes> {
  readonly params: Specs;
  readonly keys: KeyGroup;
  /** The speed picker's choice for each value of the `speed` parameter. */
  readonly speeds?: readonly SpeedOption[];
  /** Finds values that are right by themselves and cannot work together. */
  readonly check?: (values: ValuesOf<Specs>) => readonly ParamProblem[];
  readonly screen: (values: ValuesOf<Specs>) => Screen<T>;
}

export function defineMode<Specs extends Params, T extends GameTypes>(
  definition: ModeDefinition<Specs, T>,
): Mode {
  const { params, keys, speeds: options, check, screen } = definition;
  return {
    params,
    keys,
    open(query) {
      const { values, problems } = readParams(params, query);
      const all = [...problems, ...(check?.(values) ?? [])];
      if (all.length > 0) return { problems: all };
      const speeds = options ? { value: String(values[SPEED]), options } : null;
      return { screen: screen(values), speeds };
    },
  };
}
