/** On the result of a challenge: sends the run that has just ended back to whoever set it. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { injectLiveReading } from '@app/data/runs/live-reading';
import { GameEngineService } from '@app/game/game-engine.service';
import { Icon } from '@app/shared/icons/icon';
import mdiReply from '@mdi/svg/svg/reply.svg';
import { ShareService } from '../common/sharing/share.service';

@Component({
  selector: 'app-challenge-reply',
  imports: [Icon, MatButton],
  template: `
    @let run = kept()?.data;
    @if (run && run.isOver) {
      <button matButton="tonal" (click)="share.open({ run, replyTo: to() })">
        <app-icon class="mirrors" [svg]="icon" /><span i18n
          >Reply to <bdi>{{ to() }}</bdi></span
        >
      </button>
    }
  `,
  styles: ':host { display: grid; flex: none; min-height: 2.5rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengeReply {
  readonly to = input.required<string>();

  private readonly setup = inject(GameEngineService).setup;

  protected readonly kept = injectLiveReading(
    () => this.setup()?.id ?? '',
    (library, id) => library.portable(id),
  );
  protected readonly share = inject(ShareService);
  protected readonly icon = mdiReply;
}
