/** On a board too large to show whole: keeps the head in view, and points to a goal that is not. */
import { ChangeDetectionStrategy, Component, ElementRef, inject } from '@angular/core';
import { injectCamera } from '@app/stage/arena/camera';
import { injectStage } from '@app/stage/stage-context';
import type { Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import type { SnakeView } from '@games/snake/core/state';
import type { LevelTypes } from '@games/snake/level/model/level-settings';
import { cellsOf, SYMBOLS } from '@games/snake/level/model/symbols';
import { injectBoardFeed } from '../overlays/board-feed';

function goalsIn({ foods, yard, progress }: SnakeView, exits: readonly Point[]): readonly Point[] {
  if (exits.length > 0 && progress?.mealsLeft === 0) return exits;
  const wanted = foods.filter(({ kind, lock }) => (kind === 'food' && !lock) || kind === 'key');
  return [...wanted.map(({ at }) => at), ...(yard?.targets.length ? yard.crates : [])];
}

function nearestTo(head: Point, cells: readonly Point[]): Point | undefined {
  const distance = ({ x, y }: Point): number => Math.abs(x - head.x) + Math.abs(y - head.y);
  return cells.toSorted((a, b) => distance(a) - distance(b))[0];
}

@Component({
  selector: 'app-head-follower',
  template: '<svg viewBox="0 0 10 10"><path d="M2 1 9 5 2 9 4 5Z" /></svg>',
  styles: `
    :host {
      position: absolute;
      top: 0;
      left: 0;
      z-index: 5;
      width: var(--unit);
      height: var(--unit);
      visibility: hidden;
    }
    svg {
      display: block;
      fill: #ffd23f;
      stroke: #2b1d00;
      stroke-linejoin: round;
      stroke-width: 0.8;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HeadFollower {
  constructor() {
    const { settings } = injectStage<LevelTypes>().screen;
    // Two people share the screen, so they see the whole board.
    if (settings.players > 1) return;
    const { style } = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const { rows, goal } = settings.level;
    const exits = goal.kind === 'exit' ? cellsOf(rows, SYMBOLS.exit) : [];
    const camera = injectCamera();
    injectBoardFeed(({ view, interval }) => {
      const { head } = itemAt(view.snakes, 0);
      camera.lookAt(head, interval ?? settings.tick);
      const goals = goalsIn(view, exits);
      const far = goals.some((cell) => camera.shows(cell)) ? undefined : nearestTo(head, goals);
      style.visibility = far ? 'visible' : '';
      if (!far) return;
      const angle = Math.atan2(far.y - head.y, far.x - head.x);
      style.transform = `translate(${100 * head.x}%, ${100 * head.y}%) rotate(${angle}rad) translateX(250%)`;
    });
  }
}
