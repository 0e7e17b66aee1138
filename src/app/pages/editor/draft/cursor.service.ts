/** The cell that is pointed at, and the stroke that is under way. Every input device works through it. */
import { computed, inject, Injectable, signal } from '@angular/core';
import { icu } from '@app/shared/formatting/icu';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { clamp, samePoint, type Point } from '@engine/geometry';
import { TUNNELS } from '@games/snake/level/model/symbols';
import { GROUND } from '../editing/brushes';
import { withStroke, type Stroke } from '../editing/stroke';
import { nextTunnel } from '../editing/tunnels';
import { CameraService } from './camera.service';
import { DraftService } from './draft.service';
import { ToolboxService } from './toolbox.service';

@Injectable({ providedIn: 'root' })
export class CursorService {
  private readonly draft = inject(DraftService);
  private readonly toolbox = inject(ToolboxService);
  private readonly camera = inject(CameraService);
  private readonly feedback = inject(FeedbackService);
  private readonly pointedAt = signal<Point>({ x: 0, y: 0 });
  private readonly stroke = signal<Stroke | null>(null);

  /** Always on the map. */
  readonly cell = computed(
    (): Point => {
      const [{ x, y }, { width, height }] = [this.pointedAt(), this.draft.size()];
      return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    },
    { equal: samePoint },
  );
  readonly isDrawing = computed(() => this.stroke() !== null);
  /** The level as it would be if the stroke ended now. */
  readonly preview = computed(() => {
    const [level, stroke] = [this.draft.level(), this.stroke()];
    return stroke ? withStroke(level, stroke) : level;
  });

  moveTo(cell: Point): void {
    const before = this.cell();
    this.pointedAt.set(cell);
    if (samePoint(before, this.cell())) return;
    this.stroke.update(
      (stroke) => stroke && { ...stroke, points: [...stroke.points, this.cell()] },
    );
  }

  /** Moves, and takes the view along. */
  travelTo(cell: Point): void {
    this.moveTo(cell);
    this.camera.reveal(this.cell());
  }

  /** Starts a stroke of the tool and the brush in hand. */
  press(action: 'paint' | 'erase'): void {
    const { tool, brush, facing, mirror } = this.toolbox;
    const held = tool();
    this.stroke.set({
      shape: held === 'eraser' || held === 'hand' ? 'pencil' : held,
      brush: action === 'erase' || held === 'eraser' ? GROUND : brush(),
      facing: facing(),
      mirror: mirror(),
      points: [this.cell()],
    });
  }

  release(): void {
    const stroke = this.stroke();
    this.cancel();
    if (!stroke) return;
    if (stroke.brush.kind === 'tunnel' && !nextTunnel(this.draft.level().rows))
      this.feedback.brief(
        icu(
          $localize`A level has room for {count, plural, one {# tunnel} other {# tunnels}}, and all are in use.`,
          { count: TUNNELS.length },
        ),
      );
    this.draft.edit((level) => withStroke(level, stroke));
  }

  cancel(): void {
    this.stroke.set(null);
  }
}
