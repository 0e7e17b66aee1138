/** Keeps the best of the runs that are played in a league's game. */
import { computed, inject, type Signal } from '@angular/core';
import { BestTriesService, type BestTry } from '@app/data/leagues/best-tries.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { FinishedRunsService } from '@app/session/recording/finished-runs.service';
import type { PlayRequest } from '@app/session/session-request';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';
import { encodeReplay } from '@engine/replay/codec/codec';
import { checksumOf } from '@engine/replay/codec/envelope';
import type { Frame } from '@engine/runtime/protocol';
import { withLatestFrom } from 'rxjs';
import { resultOfRun } from '../checking/result-of-run';
import { rankingOf } from '../invitation/invitation';

/** The address is hashed, since that of a level holds its whole map. */
function keyOf({ normalisedAddress, seed }: PlayRequest): string {
  return `${checksumOf(normalisedAddress)}.${String(seed)}`;
}

export function injectBestTry(
  request: Signal<PlayRequest | undefined>,
): Signal<BestTry | undefined> {
  const { stored } = inject(BestTriesService);
  const finished = inject(FinishedRunsService);
  const { gameOver$, frames$ } = inject(GameEngineService);

  const keep = async (played: PlayRequest, { status, playedMs }: Frame): Promise<void> => {
    const run = finished.find(played);
    if (!run) return;
    const ranking = rankingOf(played.screen, played.address);
    const best = {
      ...resultOfRun(status, playedMs),
      ranking,
      code: await encodeReplay(run.replay),
    };
    stored.add(() => ({ [keyOf(played)]: best }));
  };
  subscribeOnceRendered(gameOver$.pipe(withLatestFrom(frames$)), ([, frame]) => {
    const played = request();
    if (played) void keep(played, frame);
  });
  return computed(() => {
    const playing = request();
    return playing && stored.value()[keyOf(playing)];
  });
}
