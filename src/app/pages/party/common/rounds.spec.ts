import { gameAt, hasSettingsOf } from '@app/catalogue/game-at';
import { withNewMatch, withNextRound, withResult } from '@app/data/party/match';
import type { Plan } from '@app/data/party/party';
import { withTypedName } from '@app/data/party/seats';
import { partyOf, resultOf } from '@app/data/party/testing/parties';
import { queryOf } from '@app/screens/snake/mix';
import { NAMED_MIXES } from '@app/screens/snake/named-mixes';
import { range } from '@engine/lists';
import { headOf } from '@games/snake/core/snake';
import type { SnakeSettings } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import { roundOf, storyOfRound, type Round } from './rounds';

function firstRound(letters: string, changes: Partial<Plan> = {}, isTurned = false) {
  const party = partyOf(letters);
  return roundOf(withNewMatch({ ...party, plan: { ...party.plan, ...changes } }, 5, isTurned))!;
}

const settingsIn = ({ request }: Round) => request.screen.settings as SnakeSettings;
const headsIn = (round: Round) => snakeGame.start(settingsIn(round), round.seed).snakes.map(headOf);

describe('the rounds of a party', () => {
  it('go round the four games', () => {
    const after = (played: number) =>
      partyOf(
        'kk',
        range(played).map(() => []),
      );
    expect(
      [1, 2, 3, 4].map((n) => roundOf(withNextRound(after(n), false))!.request.screen.title),
    ).toEqual([
      'Party round 2: Most food',
      'Party round 3: Light cycles',
      'Party round 4: Shrinking board',
      'Party round 5: Last alive',
    ]);
  });

  it('put people before bots, each snake by its own seat', () => {
    const round = firstRound('b--t');
    expect([round.lineUp, round.request.screen.players]).toEqual([
      [3, 0],
      ['Bee', 'Robo'],
    ]);
    expect(headsIn(round)).toEqual([
      { x: 2, y: 13 },
      { x: 2, y: 2 },
    ]);
  });

  it('keep a snake by its seat on a turned board, whose right is the top', () => {
    expect(headsIn(firstRound('t--t', {}, true))).toEqual([
      { x: 25, y: 4 },
      { x: 2, y: 2 },
    ]);
  });

  it('play every named mix with four, and each replay finds its players again', async () => {
    for (const { storedName, name, mix } of NAMED_MIXES) {
      const round = firstRound('kbtb', { mix: { name: storedName, query: queryOf(mix) } });
      const { screen } = await gameAt(round.request.address);
      const rules = { game: snakeGame.id, version: snakeGame.rulesVersion };
      expect([
        hasSettingsOf(screen, settingsIn(round), rules),
        screen.title,
        screen.players,
      ]).toEqual([true, `Party round 1: ${name}`, ['Fox', 'Cat', 'Beep', 'Bolt']]);
      expect(headsIn(round).length).toBeGreaterThanOrEqual(4);
    }
  });

  it('mark a typed name in their address only where it reads like one of the app’s', () => {
    const party = partyOf('bkk');
    const seats = withTypedName(withTypedName(party.seats, 1, 'Ada'), 2, 'Chip');
    const plan = { ...party.plan, mix: { name: 'Picnic', query: { portals: '1' } } };
    const typedIn = ({ request }: Round) => request.address.query['typed'];
    expect(typedIn(roundOf(withNewMatch({ ...party, seats, plan }, 5, false))!)).toBe(
      'name2.label',
    );
    expect(typedIn(firstRound('bkk'))).toBeUndefined();
  });

  it('are told from their stored outcome', () => {
    const eliminations = [{ player: 1, cause: 'edge' }];
    const outcome = { result: 'won', winner: 0, cause: 'edge', eliminations } as const;
    const party = withResult(withNewMatch(partyOf('bk'), 5, false), 5, {
      ...resultOf([1]),
      outcome,
    });
    expect(storyOfRound(party, 0)).toBe('Robo hit the wall.');
  });

  it('play a saved mix without what is wrong with it', () => {
    const query = { width: '3', turnbased: '1', opponents: '3', portals: '1' };
    const round = firstRound('kk', { mix: { name: 'x'.repeat(99), query } });
    const { width, turnbased, opponents, portals } = settingsIn(round);
    expect([width, turnbased, opponents, portals]).toEqual([25, undefined, 0, true]);
  });
});
