/** The page at `#/adventure/2-4`: one level, with its stars and the ghost of its solution. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { AdventureLevel } from '@app/catalogue/adventure/adventure-levels';
import { adventureRequest } from '@app/catalogue/adventure/adventure-request';
import { lockOn } from '@app/catalogue/adventure/unlocking';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { snakeGhost } from '@app/screens/snake/drawing/snake-ghost';
import { GameSession } from '@app/session/game-session';
import { RESULT_LEAD } from '@app/session/panels/result-lead';
import type { PlayRequest } from '@app/session/session-request';
import { BESIDE_SCORE } from '@app/stage/score/beside-score';
import { map } from 'rxjs';
import { GhostSnake } from '@app/stage/ghost/ghost-snake';
import { PlayArea } from '../../common/play-area/play-area';
import { lockedSentence, unknownLevelSentence } from '../words/adventure-words';
import { AdventureBriefing } from './adventure-briefing';
import { GuidanceService } from './guidance.service';
import { LevelButtons } from './level-buttons';
import { withLevelCommands } from './level-controls';
import { LevelRefusal } from './level-refusal';
import { LevelResult } from './level-result';
import { LevelTag } from './level-tag';
import { LevelVisitService } from './level-visit.service';
import { StarKeeper } from './star-keeper';

@Component({
  selector: 'app-level-page',
  imports: [GhostSnake, LevelButtons, LevelRefusal, PlayArea],
  template: `
    @if (refusal(); as reason) {
      <app-level-refusal [reason]="reason" />
    } @else if (request(); as request) {
      <app-play-area [request]="request" [class.large-board]="visit.entry()?.kind !== 'puzzle'">
        <app-ghost-snake overBoard [outlines]="ghost$" />
        <app-level-buttons buttons />
      </app-play-area>
    }
  `,
  styles: `
    :host {
      display: block;
      height: 100%;
    }
    // On an upright phone the briefing would lie over the snake. A puzzle's large cells give way by themselves.
    @media (height >= 38rem) {
      .large-board {
        --extra: 3rem;
      }
    }
  `,
  providers: [
    GameSession,
    GuidanceService,
    LevelVisitService,
    { provide: BESIDE_SCORE, useValue: LevelTag },
    { provide: RESULT_LEAD, useValue: LevelResult },
  ],
  hostDirectives: [StarKeeper],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelPage {
  protected readonly visit = inject(LevelVisitService);
  private readonly progress = inject(AdventureProgressService).stored.value;

  protected readonly refusal = computed(() => {
    const entry = this.visit.entry();
    if (!entry) return unknownLevelSentence(this.visit.id());
    const lock = lockOn(entry, this.progress());
    return lock && lockedSentence(entry, lock);
  });
  protected readonly request = computed(() => {
    const entry = this.visit.entry();
    return entry && this.requestFor(entry);
  });
  protected readonly ghost$ = inject(GuidanceService).guidance$.pipe(
    map(({ view }) => view && snakeGhost.outline(view)),
  );

  private requestFor(entry: AdventureLevel): PlayRequest {
    const request = adventureRequest(entry, { briefing: AdventureBriefing });
    const controls = withLevelCommands(request.screen.controls, () => this.visit.toggleGhost());
    return { ...request, screen: { ...request.screen, controls } };
  }
}
