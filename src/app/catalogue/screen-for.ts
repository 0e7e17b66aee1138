/** Finds the screen that shows a replay, and holds the replay to it. Neither is taken on trust. */
import type { Screen } from '@app/game/screen';
import { canonicalJson } from '@engine/canonical-json';
import { damaged, ReplayProblem, tooNew, type Address } from '@engine/replay/replay';
import type { Survey } from '@engine/replay/timeline';
import { entryFor } from './catalogue';

/** Reads the replay's address just as the play page would. Rejects with a `ReplayProblem`. */
export async function screenFor({ mode, query }: Address): Promise<Screen> {
  const entry = entryFor(mode, query);
  if (!entry) throw tooNew(`this one has no game called “${mode}”`);
  const loaded = await entry.load().catch(() => {
    throw new ReplayProblem('needs a game that could not be loaded. Check the connection.');
  });
  const { screen, problems } = loaded.open(query);
  if (screen) return screen;
  const [problem] = problems;
  throw new ReplayProblem(`is damaged, or from a newer version: ${problem?.message ?? ''}`);
}

/**
 * Whether the run has the settings of its mode. Only older rules can excuse a difference: otherwise
 * a slow game could pass itself off as a fast one.
 */
export function hasSettingsOf(
  screen: Screen,
  { settings, hasLatestRules }: Pick<Survey, 'settings' | 'hasLatestRules'>,
): boolean {
  const isSame = canonicalJson(settings) === canonicalJson(screen.settings);
  if (!isSame && hasLatestRules) throw damaged(`its settings are not those of ${screen.title}`);
  return isSame;
}
