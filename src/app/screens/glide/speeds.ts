/** The label of each speed, by its value in an address. The catalogue reads these too. */

export const GLIDE_SPEEDS = {
  slow: $localize`Slow`,
  normal: $localize`Normal`,
  fast: $localize`Fast`,
};
