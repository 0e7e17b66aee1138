/** Plays the sound of each cue. */
import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SoundService } from '@app/stage/sound/sound.service';
import { injectCues } from '../cues';

@Directive()
export class CueSounds {
  constructor() {
    const sound = inject(SoundService);
    injectCues()
      .pipe(takeUntilDestroyed())
      .subscribe(({ cue }) => sound.play(cue));
  }
}
