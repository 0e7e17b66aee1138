/** Mazes: fixed walls in one of several patterns. */
import { cellsWhere } from '@engine/grid';
import { quietly } from '@engine/pipeline';
import { withOccupants } from '../core/board';
import { defineMechanic } from '../core/mechanic';
import type { Action } from '../core/rules';
import { isMazeWall, MAZE, WALL, type MazeName } from './shared/maze-walls';

function buildWalls(name: MazeName): Action {
  return (state) => {
    const walls = cellsWhere(state.board, (_, cell) => isMazeWall(name, state.settings, cell));
    return quietly({ ...state, board: withOccupants(state.board, walls, WALL.cell) });
  };
}

export const maze = defineMechanic({
  setting: MAZE,
  usual: 'rooms',
  things: [WALL],
  actions: (name) => ({ after: { clearBoard: buildWalls(name) } }),
});
