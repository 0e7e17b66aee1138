/** Plays a replay by the rules alone. It is bundled, and runs inside the browser under test. */
import type { Game } from '@engine/game';
import { decodeReplay } from '@engine/replay/codec/codec';
import { Playback } from '@engine/replay/playback';
import { stateHash } from '@engine/testing/state-hash';
import { breaker } from '@games/breaker/breaker';
import { escape } from '@games/escape/escape';
import { glide } from '@games/glide/glide';
import { levelGame } from '@games/snake/level/level-game';
import { snakeGame } from '@games/snake/snake-game';
import { stacker } from '@games/stacker/stacker';

const GAMES: readonly Game[] = [snakeGame, levelGame, glide, breaker, stacker, escape];

export async function play(code: string) {
  const replay = (await decodeReplay(code)).replay!;
  const playback = new Playback(
    GAMES.find(({ id }) => id === replay.rules.game)!,
    replay,
  );
  const { state, tick } = playback.playThrough();
  return { scores: playback.game.status(state).scores, ticks: tick, hash: await stateHash(state) };
}
