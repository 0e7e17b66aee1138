/** Frames stop when a game ends. These go on until a crashed snake has come to rest. */
import type { Snapshot } from '@engine/runtime/protocol';
import type { GlideTypes } from '@games/glide/model';
import {
  animationFrames,
  defer,
  map,
  of,
  startWith,
  switchMap,
  takeWhile,
  type Observable,
} from 'rxjs';
import { DAZE_MS } from '../../snake-art/painters/expression';

type GlidePicture = Pick<Snapshot<GlideTypes>, 'view' | 'tick' | 'phase'>;

export interface GlideMoment extends GlidePicture {
  /** The time since the game was seen to end. */
  readonly overMs?: number;
}

function aftermathOf(picture: GlidePicture): Observable<GlideMoment> {
  return animationFrames().pipe(
    map(({ elapsed }) => elapsed),
    takeWhile((elapsed) => elapsed < DAZE_MS, true),
    startWith(0),
    map((overMs) => ({ ...picture, overMs })),
  );
}

export function momentsOf(pictures: Observable<GlidePicture>): Observable<GlideMoment> {
  return defer(() => {
    let wasRunning = false;
    return pictures.pipe(
      switchMap((picture) => {
        const hasJustEnded = wasRunning && picture.phase === 'over';
        wasRunning = picture.phase === 'running';
        return hasJustEnded ? aftermathOf(picture) : of(picture);
      }),
    );
  });
}
