/** Says what keeps the autopilot from playing a game. The page puts that into words. */
import { activeIn, type Mechanic } from '../core/mechanic';
import { snakeCount, type BaseSettings } from '../core/settings';

export interface AutopilotRefusal {
  readonly code: 'autopilotCannotPlay';
  /** Whether there are other snakes. */
  readonly hasRivals: boolean;
  /** The settings of the mechanics that are on and do not say that they suit it. */
  readonly settingNames: readonly string[];
}

/** Null where the autopilot can play. `mechanics` must include all that the settings turn on. */
export function whyNoAutopilot(
  settings: BaseSettings,
  mechanics: readonly Mechanic[],
): AutopilotRefusal | null {
  const hasRivals = snakeCount(settings) > 1;
  const settingNames = activeIn(settings, mechanics)
    .filter(({ suitsAutopilot }) => !suitsAutopilot)
    .map(({ setting }) => setting.name);
  const isRefused = hasRivals || settingNames.length > 0;
  return isRefused ? { code: 'autopilotCannotPlay', hasRivals, settingNames } : null;
}
