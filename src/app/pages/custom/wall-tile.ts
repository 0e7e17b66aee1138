/** How a mechanic's tile stands in a mix. */
import type { MixableUi } from '@app/screens/snake/mechanics/mechanic-ui';
import { tileIn, type Tile } from '@app/screens/snake/mechanics/tiles';
import { problemsIn, type Mix } from '@app/screens/snake/mix';
import { isOn } from '@games/snake/core/mechanic';
import { withMechanic } from '@games/snake/settings';
import type { Choice } from './basics';
import { switching, type Edit } from './mix-edits';

export interface WallTile extends Tile {
  readonly isOn: boolean;
  /** Whether it would clash with what is on. */
  readonly isBarred: boolean;
  readonly toggle: Edit;
  readonly choices: readonly Choice[];
}

export function wallTileOf(mix: Mix, ui: MixableUi): WallTile {
  const { rules, options = {} } = ui;
  const isInMix = isOn(mix, rules);
  const withIt = isInMix ? mix : withMechanic(mix, rules);
  return {
    ...tileIn(withIt, ui),
    isOn: isInMix,
    isBarred: problemsIn(withIt).length > problemsIn(mix).length,
    toggle: switching(ui, !isInMix),
    choices: Object.entries(isInMix ? options : {}).map(([text, label]) => ({
      label,
      edit: { [rules.setting.name]: text },
    })),
  };
}
