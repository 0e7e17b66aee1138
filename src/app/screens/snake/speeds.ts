/** The label of each speed, by its value in an address. The catalogue reads these too. */

export const CLASSIC_SPEEDS = { slow: 'Slow', normal: 'Normal', fast: 'Fast', insane: 'Insane' };
export const COINS_SPEEDS = { 1: 'Fast', 2: 'Medium', 3: 'Slow' };
