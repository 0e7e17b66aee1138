/** The keys of a level's computer players: the real ones, and a person's guess at them. */
import { inputsToGo, waysToGo } from '@games/snake/core/forecast';
import { obstacleAhead, planMove } from '@games/snake/core/moves';
import type { SnakeInput, SnakeState } from '@games/snake/core/state';
import { levelGame, levelPilotsFor } from '@games/snake/level/level-game';
import type { LevelSettings } from '@games/snake/level/model/level-settings';

export function realRivalKeys(settings: LevelSettings): (state: SnakeState) => SnakeInput[] {
  const pilots = levelPilotsFor({ settings });
  return (state) => pilots.flatMap((pilot) => pilot.decide(levelGame.view(state)));
}

/** Each rival goes straight on until something is in its way. */
export function guessedRivalKeys(state: SnakeState): SnakeInput[] {
  if (state.snakes.length === 1) return [];
  const [view, rules] = [levelGame.view(state), levelGame.rulesFor(state.settings)];
  return view.snakes
    .filter(({ owner, crash }) => owner !== 0 && !crash)
    .flatMap((rival) => {
      const way = waysToGo(view, rules, rival).find(
        (one) => !obstacleAhead(view, rules, planMove(view, rules, rival, one), []),
      );
      return way ? inputsToGo(rival, way) : [];
    });
}
