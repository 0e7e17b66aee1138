/** Small effects over the board: a ring where something happened, and a shake. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { Cue, CueEvent } from '@app/game/cue';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';
import { filter, throttleTime, type Observable } from 'rxjs';
import { AppearanceService } from '../appearance.service';
import { StageContext } from '../stage-context';
import { Motion } from './motion';

/** Nothing may flash more than three times a second. */
const MIN_GAP_MS = 340;

const RING_COLOURS: Partial<Record<Cue, string>> = {
  bonus: 'var(--board-bonus)',
  hurt: 'var(--board-poison)',
  smash: 'var(--board-ink)',
  jump: 'var(--board-ink)',
};

const RING: Keyframe[] = [
  { scale: 0.3, opacity: 0.9, easing: 'ease-out' },
  { scale: 1, opacity: 0 },
];
const SHAKE: PropertyIndexedKeyframes = { translate: ['0', '-5px 1px', '4px -1px', '-2px', '0'] };

@Component({
  selector: 'app-effects',
  template: '<div #ring class="ring"></div>',
  styleUrl: './effects.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Effects {
  /** The element that shakes at a crash. */
  readonly field = input.required<HTMLElement>();

  private readonly ring = viewChild.required<ElementRef<HTMLElement>>('ring');
  private readonly ringMotion = computed(() => new Motion(this.ring().nativeElement));
  private readonly cues$ = inject(StageContext).cues$;

  constructor() {
    const { prefersStillness } = inject(AppearanceService);
    subscribeOnceRendered(
      this.when(({ cue, at }) => !!at && cue in RING_COLOURS && !prefersStillness()),
      (event) => this.showRing(event),
    );
    subscribeOnceRendered(
      this.when(({ cue }) => cue === 'crash' && !prefersStillness()),
      () => this.field().animate(SHAKE, MIN_GAP_MS),
    );
  }

  private when(test: (event: CueEvent) => boolean): Observable<CueEvent> {
    return this.cues$.pipe(filter(test), throttleTime(MIN_GAP_MS));
  }

  private showRing({ cue, at }: CueEvent): void {
    const ring = this.ring().nativeElement;
    ring.style.setProperty('--x', String(at?.x));
    ring.style.setProperty('--y', String(at?.y));
    ring.style.color = RING_COLOURS[cue] ?? '';
    this.ringMotion().play(RING, MIN_GAP_MS);
  }
}
