/** Finds the game that shows a replay, and checks that the replay has that game's settings. */
import { chosenGame, SPEED, type ChosenGame } from '@app/game/mode';
import { OpeningError } from '@app/game/replay-problems';
import type { Screen } from '@app/game/screen';
import type { Query } from '@app/shared/address/param';
import { canonicalJson } from '@engine/canonical-json';
import { itemAt } from '@engine/lists';
import type { Address, RulesId } from '@engine/replay/replay';
import { entryFor } from './catalogue';

export interface GameAtAddress extends ChosenGame {
  /** The query of a link to it. It names the speed, or the link would open the one last picked. */
  readonly linkQuery: Query;
}

/**
 * Reads an address just as the play page would. That of a replay may need the replay's settings too.
 * Rejects with an `OpeningError`.
 */
export async function gameAt(kept: Address, settings?: unknown): Promise<GameAtAddress> {
  const entry = entryFor(kept.mode, kept.query);
  if (!entry) throw new OpeningError({ code: 'unknownMode', mode: kept.mode });
  const mode = await entry.load().catch(() => {
    throw new OpeningError({ code: 'modeNotLoaded' });
  });
  const address = { ...kept, query: { ...mode.queryIn?.(settings), ...kept.query } };
  const opened = mode.open(address.query);
  if (!opened.screen)
    throw new OpeningError({ code: 'badAddress', parameter: itemAt(opened.problems, 0).name });
  const speed = opened.speeds && { [SPEED]: opened.speeds.value };
  return { ...chosenGame(mode, address, opened.screen), linkQuery: { ...address.query, ...speed } };
}

/**
 * Whether a run has the settings of its mode. Only a run from before they changed may differ: otherwise
 * a slow game could pass itself off as a fast one.
 */
export function hasSettingsOf(screen: Screen, settings: unknown, { version }: RulesId): boolean {
  const common = screen.personal?.takeFrom(settings) ?? settings;
  const isSame = canonicalJson(common) === canonicalJson(screen.settings);
  if (!isSame && version >= (screen.settingsSince ?? 1))
    throw new OpeningError({ code: 'wrongSettings', title: screen.title });
  return isSame;
}
