/** A gamepad on the map. What it does not use moves the focus, as on any page. */
import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { PAD_OFFER, type PadEvent } from '@app/session/input/pad-event';
import { DIRECTIONS, isInside, moved, type Direction } from '@engine/geometry';
import { fromEvent } from 'rxjs';
import { CursorService } from '../draft/cursor.service';
import { DraftService } from '../draft/draft.service';
import { ToolboxService, TOOLS } from '../draft/toolbox.service';
import { BRUSHES } from '../editing/brushes';
import { nextIn } from '../editing/cycle';

/** The view follows the cursor, so a gamepad needs no hand. */
const PAD_TOOLS = TOOLS.filter((tool) => tool !== 'hand');

@Directive({ host: { 'data-pad-control': '' } })
export class MapPad {
  private readonly draft = inject(DraftService);
  private readonly toolbox = inject(ToolboxService);
  private readonly cursor = inject(CursorService);

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    fromEvent<CustomEvent<PadEvent>>(host, PAD_OFFER)
      .pipe(takeUntilDestroyed())
      .subscribe((offer) => {
        if (this.take(offer.detail)) offer.preventDefault();
      });
  }

  private take(event: PadEvent): boolean {
    const { button, type } = event;
    const way = DIRECTIONS.find((one) => one === button);
    if (way) return type === 'release' || this.step(way, type);
    if (type === 'press') return this.press(event);
    if (type === 'release' && (button === 'a' || button === 'x')) this.cursor.release();
    return button !== 'start';
  }

  /** A held D-pad stops at the edge, and one more press there leaves the map. */
  private step(way: Direction, type: PadEvent['type']): boolean {
    const next = moved(this.cursor.cell(), way);
    this.cursor.travelTo(next);
    return isInside(this.draft.size(), next) || type === 'repeat' || this.cursor.isDrawing();
  }

  private press({ button }: PadEvent): boolean {
    const { toolbox } = this;
    if (button === 'a' || button === 'x') this.cursor.press(button === 'a' ? 'paint' : 'erase');
    else if (button === 'b') this.draft.undo();
    else if (button === 'y') toolbox.tool.update((tool) => nextIn(PAD_TOOLS, tool));
    else if (button === 'start') return false;
    else toolbox.choose(nextIn(BRUSHES, toolbox.brush(), button === 'leftBumper' ? -1 : 1));
    return true;
  }
}
