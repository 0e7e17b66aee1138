/** The map that is drawn on: the world's ground, canvases for its cells and marks, and the cursor. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  viewChild,
  type OnDestroy,
} from '@angular/core';
import { SharpCanvas } from '@app/stage/canvas/sharp-canvas';
import { CellLayer, pixelRatioOf } from '../art/cell-layer';
import { injectLook } from '../art/look';
import { paintMarks } from '../art/paint-marks';
import { TileCache } from '../art/tile-cache';
import { CameraService } from '../draft/camera.service';
import { CursorService } from '../draft/cursor.service';
import { DraftService } from '../draft/draft.service';
import { ToolboxService } from '../draft/toolbox.service';
import { describeCell } from '../editing/cell-words';
import { AXES } from '../editing/mirror';
import { MapKeys } from './map-keys';
import { MapPad } from './map-pad';
import { MapPointer } from './map-pointer';

@Component({
  selector: 'app-map-view',
  imports: [SharpCanvas],
  template: `
    @let place = camera.placement();
    <div
      class="ground own-colours"
      [class.wraps]="draft.level().options.edges === 'wrap'"
      [style.--unit.px]="place.unit"
      [style.left.px]="place.x"
      [style.top.px]="place.y"
      [style.width.px]="place.unit * draft.size().width"
      [style.height.px]="place.unit * draft.size().height"
    ></div>
    <canvas #cells appSharpCanvas aria-hidden="true"></canvas>
    <canvas #marks appSharpCanvas aria-hidden="true"></canvas>
    <div class="cursor" [style.width.px]="place.unit" [style.transform]="cursorTransform()"></div>
    <p class="cdk-visually-hidden" aria-live="polite">{{ words() }}</p>
  `,
  styleUrl: './map-view.scss',
  hostDirectives: [MapKeys, MapPad, MapPointer],
  host: {
    role: 'application',
    tabindex: '0',
    '[attr.aria-label]': 'label()',
    '[class.hand]': 'toolbox.tool() === "hand"',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MapView implements OnDestroy {
  protected readonly draft = inject(DraftService);
  protected readonly toolbox = inject(ToolboxService);
  protected readonly camera = inject(CameraService);
  private readonly cursor = inject(CursorService);
  private readonly cells = viewChild.required('cells', { read: SharpCanvas });
  private readonly marks = viewChild.required('marks', { read: SharpCanvas });
  private readonly look = injectLook();

  private readonly tileSide = computed(() => {
    const surface = this.cells().surface();
    const ratio = surface ? pixelRatioOf(surface) : 1;
    return Math.ceil(this.camera.placement().unit * ratio);
  });
  private readonly tiles = computed(() => new TileCache(this.tileSide(), this.look()));
  /** A map of another size has another placement, and so gets a new layer too. */
  private readonly cellLayer = computed(() => {
    const surface = this.cells().surface();
    return surface && new CellLayer(surface, this.camera.placement(), this.tiles());
  });

  protected readonly cursorTransform = computed(() => {
    const [{ x, y, unit }, cell] = [this.camera.placement(), this.cursor.cell()];
    return `translate(${x + cell.x * unit}px, ${y + cell.y * unit}px)`;
  });
  protected readonly label = computed(() => {
    const { width, height } = this.draft.size();
    return $localize`Map, ${width}:width: by ${height}:height:`;
  });
  protected readonly words = computed(() => {
    const cell = describeCell(this.cursor.preview(), this.cursor.cell());
    return this.cursor.isDrawing()
      ? [$localize`:a stroke is under way|:Drawing.`, cell].join(' ')
      : cell;
  });

  constructor() {
    effect(() => {
      const surface = this.cells().surface();
      if (surface) this.camera.room.set({ width: surface.width, height: surface.height });
    });
    afterRenderEffect(() => this.cellLayer()?.show(this.cursor.preview().rows));
    afterRenderEffect(() => this.showMarks());
  }

  ngOnDestroy(): void {
    this.cursor.cancel();
  }

  private showMarks(): void {
    const surface = this.marks().surface();
    if (!surface) return;
    paintMarks(surface, {
      level: this.cursor.preview(),
      placement: this.camera.placement(),
      look: this.look(),
      flawed: this.draft.flaws().flatMap(({ cells }) => cells),
      mirrorAxes: AXES[this.toolbox.mirror()],
    });
  }
}
