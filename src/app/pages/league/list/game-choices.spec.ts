import { gameAt } from '@app/catalogue/game-at';
import { invitationLink, leagueGameAt, openInvitation, rankingOf } from '../invitation/invitation';
import { addressInLink, choiceGroups } from './game-choices';

function open(link: string) {
  const [, mode, search] = /play\/(\w+)\?(.*)/.exec(link)!;
  return openInvitation(mode!, Object.fromEntries(new URLSearchParams(search)));
}

describe('a league’s invitation', () => {
  it('opens each game on offer, with the seed and the title', async () => {
    for (const { label, address } of choiceGroups([], []).flatMap(({ choices }) => choices)) {
      const invitation = { title: '3b & (co) #1', address: address(), seed: 9 };
      const { normalisedAddress } = await gameAt(invitation.address);
      expect(await open(invitationLink(invitation, 'https://example.org/')))
        .withContext(label)
        .toEqual(jasmine.objectContaining({ title: invitation.title, seed: 9, normalisedAddress }));
    }
  });

  it('says that it is cut off, rather than open another seed', async () => {
    const address = { mode: 'classic', query: {} };
    const link = invitationLink({ title: '3b', address, seed: 12345 }, 'https://example.org/');
    expect(await open(link.slice(0, -8))).toBe('The link is cut off. Ask for the whole of it.');
  });

  it('leaves out the language of the page that made it', () => {
    const invitation = { title: '', address: { mode: 'classic', query: {} }, seed: 1 };
    expect(invitationLink(invitation, 'https://example.org/snake/?lang=ar#/league/1')).toBe(
      'https://example.org/snake/#/league/play/classic?title=&seed=1&end=1',
    );
  });

  it('can be made from the link to any game for one person', async () => {
    const answers = [
      'play/custom?players=2',
      'play/glide?players=2',
      'play/nope',
      'custom?width=1',
    ].map((path) => leagueGameAt(addressInLink(`https://example.org/#/${path}`)!));
    expect(await Promise.all(answers)).toEqual([
      'A league needs a game for one person.',
      'A league needs a game for one person.',
      'There is no game called “nope”.',
      'The link has a wrong value for “width”.',
    ]);
    expect(addressInLink('https://example.org/#/menu')).toBeNull();
  });

  it('ranks by what its game is about', async () => {
    const paths = ['classic', 'sprint', 'custom?goal=5', 'custom?opponents=1'];
    const level = choiceGroups([], []).at(-1)!.choices[0]!.address();
    const rankings = [...paths.map((path) => addressInLink(`#/play/${path}`)!), level].map(
      async (address) => rankingOf((await gameAt(address)).screen, address),
    );
    expect(await Promise.all(rankings)).toEqual(['score', 'time', 'time', 'win', 'win']);
  });
});
