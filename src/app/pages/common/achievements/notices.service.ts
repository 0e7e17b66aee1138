/** Shows what a player has just earned, one notice after the other. */
import {
  ApplicationRef,
  createComponent,
  DestroyRef,
  DOCUMENT,
  inject,
  Injectable,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { EARNED_SKINS } from '@app/screens/snake-art/wardrobe/earned-skins';
import mdiPalette from '@mdi/svg/svg/palette.svg';
import { concat, concatMap, map, Subject, timer } from 'rxjs';
import type { Achievement } from './achievement';
import { NoticeBar, type Notice } from './notice-bar';

/** The gap also lets a screen reader find the live region before its first words. */
const GAP_MS = 300;
const SHOWN_MS = 4500;

@Injectable({ providedIn: 'root' })
export class NoticesService {
  private readonly queue = new Subject<Notice>();

  /** The bar is outside every page, so a notice outlasts the game that earned it. */
  constructor() {
    const app = inject(ApplicationRef);
    const bar = createComponent(NoticeBar, { environmentInjector: app.injector });
    const element = bar.location.nativeElement as HTMLElement;
    inject(DOCUMENT).body.append(element);
    app.attachView(bar.hostView);
    inject(DestroyRef).onDestroy(() => element.remove());
    this.queue
      .pipe(
        concatMap((notice) =>
          concat(timer(GAP_MS).pipe(map(() => notice)), timer(SHOWN_MS).pipe(map(() => null))),
        ),
        takeUntilDestroyed(),
      )
      .subscribe((notice) => bar.setInput('notice', notice));
  }

  showAchievement({ icon, name, sentence }: Achievement): void {
    this.queue.next({ icon, heading: $localize`Achievement: ${name}:name:`, detail: sentence });
  }

  showSkin(skinId: string): void {
    const name = EARNED_SKINS.find(({ id }) => id === skinId)?.name ?? skinId;
    this.queue.next({
      icon: mdiPalette,
      heading: $localize`New skin: ${name}:name:`,
      detail: $localize`Wear it in the settings.`,
    });
  }
}
