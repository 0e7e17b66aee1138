/** Snake's board: bodies, food and other things in the table's cells, and the layer above them. */
import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  forwardRef,
  inject,
  InjectionToken,
  input,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import { AppearanceService } from '@app/stage/appearance.service';
import { Board } from '@app/stage/board/board';
import { StageContext } from '@app/stage/stage-context';
import { snakeCount, type BaseSettings } from '@games/snake/core/settings';
import { map, type Observable } from 'rxjs';
import { coatsOf, spriteOf, type Outfit, type Theme } from '../../snake-art/wardrobe/outfit';
import { OutfitService } from '../../snake-art/wardrobe/outfit.service';
import { spriteUrl, type Sprite, type SpriteDesign } from '../../snake-art/wardrobe/sprite';
import type { FoodDesigns, MechanicUi } from '../mechanics/mechanic-ui';
import { BoardSource } from '../overlays/board-source';
import type { LayerLook, SnakePicture } from './layer/messages';
import { SnakeLayer } from './snake-layer';
import { snakeSkin, withEndsMarked } from './snake-skin';

/** A mode's own pictures of food, in place of the player's and the mechanics'. */
export const MODE_FOODS = new InjectionToken<FoodDesigns>('MODE_FOODS');

type Designs = Readonly<Record<string, SpriteDesign>>;

/** Joins sets of designs, of which the later win, and gives them the theme's colours. */
function spritesOf(
  sets: readonly (Designs | null | undefined)[],
  theme: Theme,
): Record<string, Sprite> {
  const designs = sets.flatMap((set) => Object.entries(set ?? {}));
  return Object.fromEntries(designs.map(([key, design]) => [key, spriteOf(design, theme)]));
}

/** The coats and the pictures of a game. `modeFoods` are those of `MODE_FOODS`. */
export function artOf(
  outfit: Outfit,
  settings: BaseSettings,
  mechanics: readonly MechanicUi[],
  modeFoods: FoodDesigns | null,
): Pick<LayerLook, 'coats' | 'sprites' | 'floors'> {
  const theme = outfit.theme();
  const things = mechanics.flatMap(({ foods, sprites }) => [foods, sprites]);
  return {
    coats: coatsOf(outfit.skin(), theme, snakeCount(settings)).map((plain) =>
      mechanics.reduce((coat, mechanic) => mechanic.coat?.(coat) ?? coat, plain),
    ),
    sprites: spritesOf([{ food: outfit.food() }, ...things, modeFoods], theme),
    floors: spritesOf(
      mechanics.map(({ floors }) => floors),
      theme,
    ),
  };
}

/** What the cells need of a look, as CSS variables. */
function variablesOf({ coats, sprites }: LayerLook): Record<string, string | undefined> {
  const images = Object.entries(sprites).map(
    ([kind, sprite]) => [`--sprite-${kind}`, spriteUrl(sprite)] as const,
  );
  const colours = coats.map(({ colours }, player) => [`--coat-${player}`, colours[0]] as const);
  return Object.fromEntries([...colours, ...images]);
}

@Component({
  selector: 'app-snake-board',
  imports: [Board, NgComponentOutlet, SnakeLayer],
  template: `
    <app-board [size]="settings()" [grids]="grids()" [skin]="skin()" />
    @for (mechanic of mechanics(); track mechanic) {
      <ng-container [ngComponentOutlet]="mechanic.art ?? null" />
    }
    <app-snake-layer [frames]="frames()" [look]="look()" [kind]="layerKind()" />
    @for (overlay of overlays(); track overlay) {
      <ng-container [ngComponentOutlet]="overlay" />
    }
  `,
  providers: [{ provide: BoardSource, useExisting: forwardRef(() => SnakeBoard) }],
  styleUrl: './snake-board.scss',
  host: {
    'aria-hidden': 'true',
    '[style]': 'variables()',
    '[class.layered]': 'layer()?.isShowing()',
    '[class.smooth]': 'isSmooth()',
  },
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SnakeBoard implements BoardSource {
  readonly settings = input.required<BaseSettings>();
  /** The mechanics whose things may be on the board. */
  readonly mechanics = input<readonly MechanicUi[]>([]);
  readonly frames = input.required<Observable<SnakePicture>>();

  private readonly outfit = inject(OutfitService);
  private readonly stage = inject(StageContext, { optional: true });
  private readonly modeFoods = inject(MODE_FOODS, { optional: true });

  protected readonly layer = viewChild(SnakeLayer);
  protected readonly isSmooth = inject(AppearanceService).isMotionSmooth;
  protected readonly skin = computed(() => snakeSkin(this.mechanics()));
  protected readonly overlays = computed(
    () => new Set(this.mechanics().flatMap(({ overlays = [] }) => overlays)),
  );
  /** A board that is given other mechanics later, as the mixer's is, must be able to paint them. */
  protected readonly layerKind = computed(() =>
    this.stage && this.mechanics().length === 0 ? 'plain' : 'full',
  );
  protected readonly grids = computed(() =>
    this.frames().pipe(map(({ view }) => withEndsMarked(view))),
  );
  protected readonly look = computed((): LayerLook => ({
    ...artOf(this.outfit, this.settings(), this.mechanics(), this.modeFoods),
    takenOver: this.mechanics().flatMap((mechanic) => mechanic.takenOver?.(this.skin()) ?? []),
    isTurned: this.stage?.isTurned() ?? false,
    isSmooth: this.isSmooth(),
  }));
  protected readonly variables = computed(() => variablesOf(this.look()));
}
