import type { Cues } from '@app/game/cue';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { expectWellMade } from '@app/stage/sound/testing/recording';
import { CATALOGUE } from './catalogue';

describe('The sounds that games and mechanics describe for themselves', () => {
  it('are short and audible, with clean edges', async () => {
    const modes = await Promise.all(CATALOGUE.map(({ load }) => load()));
    const owners = [...modes.map((mode) => mode.open({}).screen!), ...MIXABLE_UIS];
    const cues = owners.flatMap(({ cues = {} }: { cues?: Cues }) => Object.entries(cues));
    for (const [event, cue] of cues)
      if (typeof cue === 'object' && cue.sound) await expectWellMade(cue.sound, event);
  });
});
