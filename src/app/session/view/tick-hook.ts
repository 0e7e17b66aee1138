/** Keeps the `data-tick` hook on its host. A binding would run change detection on every tick. */
import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';

@Directive()
export class TickHook {
  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    inject(GameEngineService)
      .frames$.pipe(takeUntilDestroyed())
      .subscribe(({ tick }) => host.setAttribute('data-tick', String(tick)));
  }
}
