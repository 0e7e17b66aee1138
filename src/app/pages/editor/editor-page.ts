/** The page at `#/editor`: a map to draw on, beside the palette or the level's settings. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { Router, RouterLink } from '@angular/router';
import { flawSentence, nameOf } from '@app/screens/snake/level/level-words';
import { WORLD_LOOKS } from '@app/screens/snake/level/level-worlds';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { showWorld } from '@app/stage/worlds/world.service';
import { samePoint } from '@engine/geometry';
import type { Flaw } from '@games/snake/level/flaws';
import type { Level } from '@games/snake/level/model/level';
import mdiBrush from '@mdi/svg/svg/brush.svg';
import mdiFolderOpen from '@mdi/svg/svg/folder-open.svg';
import mdiImageMultiple from '@mdi/svg/svg/image-multiple.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiPlus from '@mdi/svg/svg/plus.svg';
import mdiRedo from '@mdi/svg/svg/redo.svg';
import mdiShareVariant from '@mdi/svg/svg/share-variant.svg';
import mdiTune from '@mdi/svg/svg/tune.svg';
import mdiUndo from '@mdi/svg/svg/undo.svg';
import { CursorService } from './draft/cursor.service';
import { DraftService } from './draft/draft.service';
import { LevelActionsService } from './level-actions.service';
import { MapStatus } from './map/map-status';
import { MapView } from './map/map-view';
import { LevelForm } from './rules/level-form';
import { Palette } from './tools/palette';
import { shortcutName } from './tools/shortcut-name';
import { Shortcuts } from './tools/shortcuts';
import { ToolRow } from './tools/tool-row';

@Component({
  selector: 'app-editor-page',
  imports: [
    Icon,
    LevelForm,
    MapStatus,
    MapView,
    MatButton,
    MatIconButton,
    Palette,
    RouterLink,
    ToolRow,
  ],
  templateUrl: './editor-page.html',
  styleUrl: './editor-page.scss',
  hostDirectives: [Shortcuts],
  host: { '[class.setting-up]': 'panel() === "rules"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorPage {
  private readonly router = inject(Router);
  private readonly feedback = inject(FeedbackService);
  private readonly cursor = inject(CursorService);
  private readonly map = viewChild.required<MapView, ElementRef<HTMLElement>>(MapView, {
    read: ElementRef,
  });
  /** The level that Play last refused, while the message about that is shown. */
  private refused: Level | null = null;

  protected readonly draft = inject(DraftService);
  protected readonly actions = inject(LevelActionsService);
  protected readonly name = computed(() => nameOf(this.draft.level()));
  protected readonly panel = signal<'draw' | 'rules'>('draw');
  protected readonly panels = [
    { id: 'draw', label: $localize`:verb|:Draw`, icon: mdiBrush },
    { id: 'rules', label: $localize`Name and rules`, icon: mdiTune },
  ] as const;
  protected readonly shortcutName = shortcutName;
  protected readonly icons = {
    mdiFolderOpen,
    mdiImageMultiple,
    mdiPlay,
    mdiPlus,
    mdiRedo,
    mdiShareVariant,
    mdiUndo,
  };

  constructor() {
    showWorld(computed(() => WORLD_LOOKS[this.draft.level().world]));
    // The message would lie over the palette while the player mends the flaw.
    effect(() => {
      if (this.draft.level() !== this.refused && this.refused)
        untracked(() => this.withdrawRefusal());
    });
  }

  protected play(): void {
    const [flaw] = this.draft.fatalFlaws();
    if (flaw) {
      this.feedback.problem([$localize`It cannot be played yet.`, flawSentence(flaw)].join(' '));
      this.refused = this.draft.level();
      this.pointAt(flaw);
    } else {
      this.withdrawRefusal();
      void this.router.navigate(['/editor/test'], { queryParams: { level: this.draft.id() } });
    }
  }

  /** Each call goes on to the flaw's next cell. */
  protected pointAt({ cells }: Flaw): void {
    const shown = cells.findIndex((cell) => samePoint(cell, this.cursor.cell()));
    const next = cells[shown + 1] ?? cells[0];
    if (!next) return;
    this.cursor.travelTo(next);
    this.map().nativeElement.focus();
  }

  private withdrawRefusal(): void {
    this.refused = null;
    this.feedback.dismiss();
  }
}
