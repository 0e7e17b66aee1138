/** What the player holds: a tool, a brush and a mirror. */
import { computed, inject, Injectable, signal } from '@angular/core';
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { canTurn, WALL, type Brush } from '../editing/brushes';
import { nextIn } from '../editing/cycle';
import { MIRRORS, type Mirror } from '../editing/mirror';
import { facingOf, withStartTurned } from '../editing/starts';
import { DraftService } from './draft.service';

export const TOOLS = ['pencil', 'line', 'box', 'fill', 'eraser', 'hand'] as const;
export type Tool = (typeof TOOLS)[number];

@Injectable({ providedIn: 'root' })
export class ToolboxService {
  private readonly draft = inject(DraftService);
  private readonly chosen = signal(WALL);
  private readonly pointing = signal<Direction>('right');

  readonly tool = signal<Tool>('pencil');
  readonly mirror = signal<Mirror>('off');
  readonly brush = this.chosen.asReadonly();
  readonly facing = computed(() => this.facingOf(this.brush()));

  /** A start faces the way that it does in the level. It reads signals. */
  facingOf({ kind, symbols }: Brush): Direction {
    return kind === 'start' ? facingOf(this.draft.level(), symbols) : this.pointing();
  }

  /** Whoever picks something wants to paint it. */
  choose(brush: Brush): void {
    this.chosen.set(brush);
    this.tool.update((tool) => (tool === 'eraser' || tool === 'hand' ? 'pencil' : tool));
  }

  nextMirror(): void {
    this.mirror.update((mirror) => nextIn(MIRRORS, mirror));
  }

  turn(): void {
    const brush = this.brush();
    if (brush.kind === 'start') this.draft.edit((level) => withStartTurned(level, brush.symbols));
    else if (canTurn(brush)) this.pointing.update((way) => nextIn(DIRECTIONS, way));
  }
}
