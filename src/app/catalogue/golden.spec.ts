import { jsonFixture } from '@app/data/leaderboard/testing/scores';
import type { Game } from '@engine/game';
import { decodeReplay } from '@engine/replay/codec/codec';
import { Playback } from '@engine/replay/playback';
import type { Replay } from '@engine/replay/replay';
import { stateHash } from '@engine/testing/state-hash';
import { breaker } from '@games/breaker/breaker';
import { escape } from '@games/escape/escape';
import { glide } from '@games/glide/glide';
import { activeIn, idOf } from '@games/snake/core/mechanic';
import { levelGame } from '@games/snake/level/level-game';
import { MIXABLE_MECHANICS } from '@games/snake/mechanics/all-mechanics';
import { snakeGame } from '@games/snake/snake-game';
import { stacker } from '@games/stacker/stacker';
import { CATALOGUE, entryFor } from './catalogue';
import { gameAt, hasSettingsOf } from './game-at';
import { SCORE_BOARDS } from './score-boards';

const GAMES: readonly Game[] = [snakeGame, levelGame, glide, breaker, stacker, escape];

interface Golden {
  scores: number[];
  ticks: number;
  hash: string;
  code: string;
}

describe('the golden replays', () => {
  let goldens: (Golden & { name: string; replay: Replay; latest: Game })[];

  beforeAll(async () => {
    const file = await jsonFixture<Record<string, Golden>>('replays/golden.json');
    goldens = await Promise.all(
      Object.entries(file).map(async ([name, golden]) => {
        const replay = (await decodeReplay(golden.code)).replay!;
        return {
          ...golden,
          name,
          replay,
          latest: GAMES.find(({ id }) => id === replay.rules.game)!,
        };
      }),
    );
  });

  it('play to the scores and the states that they were recorded with', async () => {
    for (const { name, replay, latest, scores, ticks, hash } of goldens) {
      const playback = new Playback(latest, replay);
      const { state, tick } = playback.playThrough();
      expect([playback.game.status(state).scores, tick, await stateHash(state)])
        .withContext(`${name}: a change of rules needs a new rules version`)
        .toEqual([scores, ticks, hash]);
    }
  });

  it('find their screens, which still have their settings', async () => {
    for (const { name, replay, latest } of goldens) {
      const { settings } = new Playback(latest, replay);
      const { screen } = await gameAt(replay.address, replay.settings);
      expect(() => hasSettingsOf(screen, settings, replay.rules))
        .withContext(name)
        .not.toThrow();
    }
  });

  it('have one for each mechanic by itself', () => {
    const mechanicsIn = ({ replay }: (typeof goldens)[number]) =>
      replay.rules.game === snakeGame.id && replay.rules.version === snakeGame.rulesVersion
        ? activeIn(replay.settings as object, MIXABLE_MECHANICS)
            .map(idOf)
            .join()
        : '';
    const recorded = goldens.map(mechanicsIn);
    expect(MIXABLE_MECHANICS.map(idOf).filter((id) => !recorded.includes(id))).toEqual([]);
  });

  it('cover every mode and every board, under the latest rules', async () => {
    const replays = goldens
      .filter(({ replay, latest }) => replay.rules.version === latest.rulesVersion)
      .map(({ replay }) => replay);
    const entries = replays.map(({ address }) => entryFor(address.mode, address.query));
    const games = replays.map(({ address, settings }) => gameAt(address, settings));
    const screens = (await Promise.all(games)).map(({ screen }) => screen);
    const boards = screens.map(({ scoring }) => scoring.kind === 'topTen' && scoring.board);

    expect(CATALOGUE.filter((entry) => !entries.includes(entry))).toEqual([]);
    expect(SCORE_BOARDS.filter(({ id }) => !boards.includes(id))).toEqual([]);
  });
});
