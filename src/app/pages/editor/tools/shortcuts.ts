/** The keys that work anywhere on the editor's page, except in a text field. */
import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Directive, inject } from '@angular/core';
import { CoverService } from '@app/shared/cover/cover.service';
import { symbolAt, SYMBOLS } from '@games/snake/level/model/symbols';
import { CameraService, ZOOM_STEP } from '../draft/camera.service';
import { CursorService } from '../draft/cursor.service';
import { DraftService } from '../draft/draft.service';
import { ToolboxService, TOOLS } from '../draft/toolbox.service';
import { BRUSHES, brushOf, canTurn } from '../editing/brushes';
import { withFacing } from '../editing/cell-words';
import { nextIn } from '../editing/cycle';
import { MIRROR_WORDS, TOOL_WORDS } from './tool-words';

/** It may give words for a screen reader, where nothing else would say what happened. */
type Action = (() => string) | (() => void);

/** Such as `ctrl+shift+z`. A letter of another alphabet counts as the Latin one in its place. */
function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = /^\P{ASCII}$/u.test(key) ? code.replace('Key', '') : key;
  const held = shiftKey ? 'ctrl+shift+' : 'ctrl+';
  return (ctrlKey || metaKey ? held : '') + name.toLowerCase();
}

@Directive({ host: { '(document:keydown)': 'hear($event)' } })
export class Shortcuts {
  private readonly draft = inject(DraftService);
  private readonly toolbox = inject(ToolboxService);
  private readonly camera = inject(CameraService);
  private readonly cursor = inject(CursorService);
  private readonly isCovered = inject(CoverService).isCovered;
  private readonly announcer = inject(LiveAnnouncer);

  private readonly actions = new Map<string, Action>([
    ...TOOLS.map((tool): [string, Action] => [
      TOOL_WORDS[tool].key,
      () => {
        this.toolbox.tool.set(tool);
        return TOOL_WORDS[tool].name;
      },
    ]),
    ['m', () => this.mirror()],
    ['r', () => this.turn()],
    ['i', () => this.pickUp()],
    [',', () => this.toolbox.choose(nextIn(BRUSHES, this.toolbox.brush(), -1))],
    ['.', () => this.toolbox.choose(nextIn(BRUSHES, this.toolbox.brush()))],
    ['+', () => this.camera.zoom(ZOOM_STEP)],
    ['=', () => this.camera.zoom(ZOOM_STEP)],
    ['-', () => this.camera.zoom(1 / ZOOM_STEP)],
    ['0', () => this.camera.showAll()],
    ['ctrl+z', () => this.draft.undo()],
    ['ctrl+shift+z', () => this.draft.redo()],
    ['ctrl+y', () => this.draft.redo()],
  ]);

  protected hear(event: KeyboardEvent): void {
    if (this.isCovered() || event.altKey || event.target instanceof HTMLInputElement) return;
    const action = this.actions.get(chordOf(event));
    if (!action) return;
    event.preventDefault();
    const words = action();
    if (typeof words === 'string') void this.announcer.announce(words);
  }

  private mirror(): string {
    this.toolbox.nextMirror();
    return MIRROR_WORDS[this.toolbox.mirror()].name;
  }

  private turn(): string {
    this.toolbox.turn();
    const brush = this.toolbox.brush();
    return canTurn(brush)
      ? withFacing(brush.name, this.toolbox.facing())
      : $localize`${brush.name}:thing: does not turn`;
  }

  private pickUp(): void {
    const symbol = symbolAt(this.draft.level().rows, this.cursor.cell());
    this.toolbox.choose(brushOf(symbol ?? SYMBOLS.empty));
  }
}
