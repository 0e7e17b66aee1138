/** The label of each speed, by its value in an address. The catalogue reads these too. */

export const CLASSIC_SPEEDS = {
  slow: $localize`Slow`,
  normal: $localize`Normal`,
  fast: $localize`Fast`,
  insane: $localize`Insane`,
};
export const COINS_SPEEDS = {
  1: $localize`Fast`,
  2: $localize`:speed|:Medium`,
  3: $localize`Slow`,
};
