/** Finds the mechanics of a game on the page. */
import type { Screen } from '@app/game/screen';
import { isOn } from '@games/snake/core/mechanic';
import type { SnakeTypes } from '@games/snake/core/state';
import type { MechanicUi } from './mechanic-ui';

export interface SnakeScreen extends Screen<SnakeTypes> {
  /** The mechanics that are on. */
  readonly mechanics: readonly MechanicUi[];
}

/** The mechanics that some settings turn on, in the list's order. */
export function turnedOn<Ui extends MechanicUi>(settings: object, uis: readonly Ui[]): Ui[] {
  return uis.filter(({ rules }) => isOn(settings, rules));
}

/** For a stage, which is handed its screen as a plain `Screen`. */
export function mechanicsOf(screen: Screen<SnakeTypes> | SnakeScreen): readonly MechanicUi[] {
  return 'mechanics' in screen ? screen.mechanics : [];
}

export function rimOf(mechanics: readonly MechanicUi[]): MechanicUi['rim'] {
  return mechanics.find(({ rim }) => rim)?.rim;
}
