/** Retro in a shared picture: plain tiles. */
import { isSegment } from '@games/snake/core/cell';
import type { SnakeTypes } from '@games/snake/core/state';
import { eachCell, paintSquare } from '../../portraits/painting';
import type { PortraitPainter } from '../../portraits/portrait';

const TILE = 0.94;

export const retroPortrait: PortraitPainter<SnakeTypes> = ({ screen }) => ({
  size: screen.settings,
  paintGround: () => undefined,
  paint(brush, { view }) {
    const [snake, food] = [brush.colour('player-0'), brush.colour('board-food')];
    eachCell(brush, view.board, (value) =>
      paintSquare(brush, TILE, 0, isSegment(value) ? snake : food),
    );
    for (const { head } of view.snakes.filter(({ crash }) => crash))
      brush.at({ x: head.x + 0.5, y: head.y + 0.5 }, () => {
        paintSquare(brush, 1, 0, food);
        paintSquare(brush, 0.6, 0, snake);
      });
  },
});
