/** Handling: how held keys move a piece. Each player may choose their own, and a run keeps it. */
import * as v from 'valibot';

/** The least and the most ticks of the delayed auto shift (DAS). */
export const REPEAT_DELAYS = [1, 20] as const;
/** The same for the auto-repeat rate (ARR). */
export const REPEAT_RATES = [0, 5] as const;
/** The soft drop factors (SDF), from the slowest. */
export const SOFT_DROPS = [5, 10, 15, 20, 30, 40, 'instant'] as const;

export type Handling = Readonly<{
  /** The ticks for which Left or Right is held before it repeats. */
  repeatDelay: number;
  /** The ticks between repeats. At 0 a piece goes as far as it can at once. */
  repeatRate: number;
  /** How many times faster a piece falls while Down is held. */
  softDrop: (typeof SOFT_DROPS)[number];
}>;

/** Runs that state no handling were played with this, so it must never change. */
export const DEFAULT_HANDLING: Handling = { repeatDelay: 10, repeatRate: 2, softDrop: 20 };

function ticksWithin([least, most]: readonly [number, number]): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const handlingSchema = v.object({
  repeatDelay: ticksWithin(REPEAT_DELAYS),
  repeatRate: ticksWithin(REPEAT_RATES),
  softDrop: v.picklist(SOFT_DROPS),
});

export function isSameHandling(a: Handling, b: Handling): boolean {
  return (
    a.repeatDelay === b.repeatDelay && a.repeatRate === b.repeatRate && a.softDrop === b.softDrop
  );
}

export function handlingOf({ handling }: { readonly handling?: Handling }): Handling {
  return handling ?? DEFAULT_HANDLING;
}
