/** Has a worker of its own play a level's solution through. */
import { GameEngineService } from '@app/game/game-engine.service';
import type { Replay } from '@engine/replay/replay';
import type { Level, Solution } from '@games/snake/level/model/level';
import { replayOf } from '@games/snake/level/solution';
import { isWon } from '@games/snake/level/stars';
import { filter, map, Observable, take } from 'rxjs';
import { createLevelWorker } from './level-worker';

/** Its address needs no map, since the settings hold it. */
export function solutionReplay(level: Level, solution: Solution): Replay {
  return replayOf(level, solution, { mode: 'level', query: {} });
}

/** Gives one value: whether the run wins the level. */
export function checkWins(replay: Replay): Observable<boolean> {
  return new Observable<boolean>((subscriber) => {
    const engine = new GameEngineService();
    engine.reports$
      .pipe(
        filter((report) => report.type !== 'checking'),
        map((report) => report.type === 'checked' && isWon(report.survey.status.outcome)),
        take(1),
      )
      .subscribe(subscriber);
    engine.open(createLevelWorker);
    engine.watch(replay);
    return () => engine.close();
  });
}
