import { computed } from '@angular/core';
import { SetAsideService } from '@app/shared/storage/set-aside.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { range } from '@engine/lists';
import fc from 'fast-check';
import { cleared, withBackup, without } from './edits';
import { LeaderboardService } from './leaderboard.service';
import { BOARD, BOARD_KEY, jsonFixture, listOf, openLeaderboard, SEEDED } from './testing/scores';

describe('the leaderboard', () => {
  let storage: FakeStorage;
  let scores: LeaderboardService;
  const record = (id: string, points: number, tab = scores) => tab.record(BOARD, { id, points });

  beforeEach(() => {
    storage = new FakeStorage();
    scores = openLeaderboard(storage);
  });

  it('saves a score at once, as Player and then under the last name used', () => {
    record('first', 3);
    expect(listOf(openLeaderboard(storage))).toEqual([['Player', 3]]);
    scores.rename(BOARD, 'first', 'Al');
    record('second', 2, openLeaderboard(storage));
    expect(listOf(openLeaderboard(storage))).toEqual([
      ['Al', 3],
      ['Al', 2],
    ]);
  });

  it('stores a board as its score file in base64, under a key of its own', () => {
    record('run', 300);
    scores.rename(BOARD, 'run', 'Al');
    expect(JSON.parse(storage.items.get(BOARD_KEY)!).records).toBe('AgBBAGwAAAEs');
    expect(listOf(scores, 'classic-fast')).toEqual([]);
  });

  it('ignores a score of 0, and one that only ties with the tenth', () => {
    record('zero', 0);
    expect(storage.items.size).toBe(0);
    for (const index of range(11)) record(`run${index}`, 5);
    expect(
      scores
        .entries(BOARD)()
        .map(({ id }) => id),
    ).toEqual(range(10).map((n) => `run${n}`));
  });

  it('keeps a resumed run as one entry, with its name and its higher score', () => {
    record('run', 3);
    scores.rename(BOARD, 'run', 'Al');
    scores.lastName.update(() => 'Bo');
    record('run', 8);
    record('run', 3);
    expect(listOf(scores)).toEqual([['Al', 8]]);
  });

  it('keeps the older of equal scores first after the clock is set back', () => {
    const now = spyOn(Date, 'now').and.returnValue(5000);
    record('older', 5);
    now.and.returnValue(1000);
    record('newer', 5);
    expect(scores.entries(BOARD)()[0]!.id).toBe('older');
  });

  it('calls an entry saved only while storage holds it as it is shown', () => {
    expect(record('stored', 3)).toBeTrue();
    storage.fill();
    expect(record('held', 2)).toBeFalse();
    expect(scores.isSaved(BOARD, 'stored')).toBeTrue();
    expect(scores.rename(BOARD, 'stored', 'A longer name')).toBeFalse();
    expect(scores.isSaved(BOARD, 'stored')).toBeFalse();
    storage.quota = Infinity;
    window.dispatchEvent(new Event('pagehide'));
    expect(['stored', 'held'].map((id) => scores.isSaved(BOARD, id))).toEqual([true, true]);
  });

  it('keeps a removed score away, in any tab, until its run scores more', () => {
    record('run', 3);
    scores.change(BOARD, without('run'));
    const later = openLeaderboard(storage);
    expect([record('run', 3), record('run', 3, later)]).toEqual([false, false]);
    expect(listOf(later)).toEqual([]);
    record('run', 4, later);
    expect(listOf(later)).toEqual([['Player', 4]]);
  });

  it('remembers a removal however many scores are pushed off the list', () => {
    record('paused', 1000);
    scores.change(BOARD, without('paused'));
    for (const index of range(80)) record(`run${index}`, index + 1);
    expect(record('paused', 1000)).toBeFalse();
  });

  it('lists again a run that was only pushed off, once there is room', () => {
    record('paused', 1);
    for (const index of range(10)) record(`run${index}`, 5);
    scores.change(BOARD, without('run0'));
    expect(record('paused', 1)).toBeTrue();
  });

  it('opens what version 1 stored', async () => {
    const stored = await jsonFixture<Record<string, string>>('stored/local-storage-v1.json');
    const tab = new FakeStorage(stored).openTab(LeaderboardService);
    const opened = tab.get(LeaderboardService);
    expect(listOf(opened, 'classic-fast')).toEqual([
      ['Żmija', 300],
      ['🐍go', 20],
      ['Player', 20],
    ]);
    expect(opened.entries('classic-fast')()[0]!.id).toBe('5f1c0a9be2d34c7a81b6f0d2');
    expect(opened.lastName.value()).toBe('Żmija');
    expect(tab.get(SetAsideService).copies()).toHaveSize(1);
  });

  describe('in two tabs', () => {
    let other: LeaderboardService;

    beforeEach(() => {
      other = openLeaderboard(storage);
      for (const tab of [scores, other]) tab.entries(BOARD);
    });

    function expectEverywhere(points: number[]) {
      storage.settle();
      for (const tab of [scores, other, openLeaderboard(storage)]) {
        expect(listOf(tab).map((pair) => pair[1])).toEqual(points);
      }
    }

    it('keeps both of two scores saved at the same moment', () => {
      storage.atTheSameMoment(
        () => record('a', 1),
        () => record('b', 2, other),
      );
      expectEverywhere([2, 1]);
    });

    it('scores once a run that both finish at the same moment', () => {
      storage.atTheSameMoment(
        () => record('run', 9),
        () => record('run', 4, other),
      );
      expectEverywhere([9]);
    });

    it('does not bring back what one removed while the other saved', () => {
      record('old', 5);
      storage.settle();
      storage.atTheSameMoment(
        () => scores.edit(BOARD, cleared),
        () => record('new', 2, other),
      );
      expectEverywhere([2]);
    });

    it('keeps a run that scored more in one while the other removed it', () => {
      record('run', 5);
      storage.settle();
      storage.atTheSameMoment(
        () => record('run', 6),
        () => other.change(BOARD, without('run')),
      );
      expectEverywhere([6]);
    });

    it('follows the undoing of a change that raised a score', () => {
      record('run', 5);
      const change = other.change(
        BOARD,
        withBackup([{ id: 'run', name: '', points: 8, added: 0 }]),
      );
      expectEverywhere([8]);
      void change.undo();
      expectEverywhere([5]);
    });

    it('follows a removal and its undoing', () => {
      record('run', 5);
      const undo = other.edit(BOARD, without('run'));
      expectEverywhere([]);
      undo();
      expectEverywhere([5]);
    });

    it('ends with one list after any simultaneous changes', () => {
      const id = fc.nat(13).map(String);
      const action = fc.oneof(
        {
          weight: 4,
          arbitrary: fc.tuple(id, fc.nat(5)).map(
            ([id, points]) =>
              (tab: LeaderboardService) =>
                record(id, points, tab),
          ),
        },
        fc.tuple(id, fc.constantFrom('Al', 'Bo')).map(
          ([id, name]) =>
            (tab: LeaderboardService) =>
              tab.rename(BOARD, id, name),
        ),
        id.map((id) => (tab: LeaderboardService) => tab.edit(BOARD, without(id))),
      );
      const rounds = fc.array(fc.tuple(action, action, fc.boolean()), {
        maxLength: 25,
        size: 'max',
      });
      // With the clock stopped, stamps tie as often as they can.
      spyOn(Date, 'now').and.returnValue(0);
      const property = fc.property(rounds, (steps) => {
        const shared = new FakeStorage();
        const [one, two] = [openLeaderboard(shared), openLeaderboard(shared)];
        for (const tab of [one, two]) tab.entries(BOARD);
        for (const [first, second, eventsArrive] of steps) {
          shared.atTheSameMoment(
            () => first(one),
            () => second(two),
          );
          if (eventsArrive) shared.settle();
        }
        shared.settle();
        expect(two.entries(BOARD)()).toEqual(one.entries(BOARD)());
        expect(openLeaderboard(shared).entries(BOARD)()).toEqual(one.entries(BOARD)());
      });
      fc.assert(property, { ...SEEDED, numRuns: 100 });
    });
  });

  describe('with a damaged stored value', () => {
    const AL_AND_BO = 'AgBBAGwAAAEsAgBCAG8AAAAH';
    const damage = {
      'cut off in its ids': [`{"records":"${AL_AND_BO}","entries":[{"id":"a`, 2],
      'cut off in a record': [`{"records":"${AL_AND_BO.slice(0, 17)}`, 1],
      'with too few ids': [`{"records":"${AL_AND_BO}","entries":[],"removed":[]}`, 2],
      'that is bare base64': [`${AL_AND_BO}BQ==`, 2],
      'in another program’s layout': [`{"records":"${btoa('\x02Al\0\0\0\x07')}"}`, 0],
      'that is nonsense': ['%%% nonsense', 0],
    } as const;

    for (const [what, [text, whole]] of Object.entries(damage)) {
      it(`sets aside one ${what}, and recovers ${whole} records`, () => {
        const damaged = new FakeStorage({ [BOARD_KEY]: text });
        const tab = damaged.openTab(LeaderboardService);
        tab.get(LeaderboardService);
        expect(
          tab
            .get(SetAsideService)
            .copies()
            .map((copy) => copy.text),
        ).toEqual([text]);
        expect(listOf(openLeaderboard(damaged)).flat()).toEqual(
          ['Al', 300, 'Bo', 7].slice(0, whole * 2),
        );
      });
    }

    it('recovers each record once when two tabs find the damage together', () => {
      const damaged = new FakeStorage({ [BOARD_KEY]: AL_AND_BO });
      damaged.atTheSameMoment(
        () => openLeaderboard(damaged),
        () => openLeaderboard(damaged),
      );
      damaged.settle();
      expect(listOf(openLeaderboard(damaged))).toHaveSize(2);
    });

    it('recovers while a template is asking for the list', () => {
      storage.items.set(BOARD_KEY, AL_AND_BO);
      expect(computed(() => listOf(scores))()).toHaveSize(2);
    });

    it('never loses the text, wherever it is cut or altered', () => {
      for (const index of range(4)) record(`run${index}`, index + 1);
      const good = storage.items.get(BOARD_KEY)!;
      for (const at of range(good.length)) {
        for (const text of [good.slice(0, at), `${good.slice(0, at)}\\${good.slice(at + 1)}`]) {
          const damaged = new FakeStorage({ [BOARD_KEY]: text });
          openLeaderboard(damaged);
          expect([...damaged.items.values()]).toContain(text);
        }
      }
    });
  });
});
