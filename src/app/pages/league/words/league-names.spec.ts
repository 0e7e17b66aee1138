import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import type { League } from '@app/data/leagues/league';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { choiceGroups } from '../list/game-choices';
import { injectLeagueNames } from './league-names';

const LEAGUE: League = {
  ...{ title: '', created: 0, game: '', address: { mode: 'classic', query: { speed: 'fast' } } },
  ...{ seed: 1, ranking: 'score', entries: [] },
};

async function namesOf(changes: Partial<League>[]) {
  TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
  const leagues = changes.map((change, at) => [String(at), { ...LEAGUE, ...change }] as const);
  const all = signal(Object.fromEntries(leagues));
  const read = TestBed.runInInjectionContext(() => injectLeagueNames(all));
  const names = () => leagues.map(([id, league]) => read(id, league));
  TestBed.tick();
  while (!names()[0]!.game) await new Promise((resolve) => setTimeout(resolve, 10));
  return names();
}

describe('the names of a league', () => {
  it('call each game on offer what the form called it', async () => {
    const choices = choiceGroups([], []).flatMap((group) => group.choices);
    const names = await namesOf(choices.map(({ address }) => ({ address: address() })));
    expect(names).toEqual(choices.map(({ label }) => ({ title: label, game: label })));
  });

  it('replace what an older league stored, and keep the organiser’s own words', async () => {
    const mix = { mode: 'custom', query: { portals: '1' } };
    const names = await namesOf([
      { title: 'Old name', game: 'Old name' },
      { title: '3b', game: 'Our mix', address: mix },
      { title: '3b', game: 'Gone', address: { mode: 'nope', query: {} } },
    ]);
    expect(names).toEqual([
      { title: 'Classic · Fast', game: 'Classic · Fast' },
      { title: '3b', game: 'Our mix' },
      { title: '3b', game: 'Gone' },
    ]);
  });
});
