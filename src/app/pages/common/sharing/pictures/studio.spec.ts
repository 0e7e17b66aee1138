import { portraitPainterOf } from '@app/catalogue/portraits';
import { jsonFixture } from '@app/data/leaderboard/testing/scores';
import { blankCanvas } from '@app/screens/portraits/painting';
import { APPLE } from '@app/screens/snake-art/wardrobe/apple';
import { CLASSIC_SKIN } from '@app/screens/snake-art/wardrobe/outfit';
import { Brush } from '@app/stage/canvas/brush';
import { orchard } from '@app/stage/worlds/orchard';
import { decodeReplay } from '@engine/replay/codec/codec';
import { openFootage } from './footage';
import { Studio } from './studio';

describe('the pictures of a run, with the real workers', () => {
  const outfit = {
    skin: () => CLASSIC_SKIN,
    food: () => APPLE,
    theme: () => ({ palette: () => '#336699', keepsColours: false }),
  };
  let goldens: Record<string, { code: string; ticks: number }>;
  let lifetime: AbortController;

  const open = (code: string) => Studio.open(code, 'Test', outfit, lifetime.signal);

  beforeAll(async () => (goldens = await jsonFixture('replays/golden.json')));
  beforeEach(() => (lifetime = new AbortController()));
  afterEach(() => lifetime.abort());

  it('have a painter for every golden replay', async () => {
    for (const [name, { code }] of Object.entries(goldens)) {
      const { replay } = await decodeReplay(code);
      await expectAsync(portraitPainterOf(replay!)).withContext(name).toBeResolved();
    }
  });

  for (const name of [
    'custom-rivals-v2',
    'level',
    'retro',
    'coins-2',
    'glide-two',
    'breaker',
    'stacker',
    'escape',
  ]) {
    it(`show a moment of ${name} the same, whatever was painted before`, async () => {
      const footage = await openFootage(goldens[name]!.code, lifetime.signal);
      const { screen, replay } = footage;
      const painter = await portraitPainterOf(replay);
      const portrait = await painter({ screen, world: screen.world ?? orchard, outfit });
      const pictures: string[] = [];
      for (const tick of [0, replay.ticks, 0]) {
        const context = blankCanvas({
          width: 4 * portrait.size.width,
          height: 4 * portrait.size.height,
        });
        const brush = new Brush(context, document.createElement('p').style, true);
        context.scale(4, 4);
        portrait.paint(brush, await footage.frameAt(tick));
        pictures.push(context.canvas.toDataURL());
      }
      expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, false, true]);
    });
  }

  it('stop at once when a GIF is cancelled, and can still be made afterwards', async () => {
    const studio = await open(goldens['classic-slow']!.code);
    const filming = new AbortController();
    const ended = spyOn(Worker.prototype, 'terminate').and.callThrough();
    const onProgress = jasmine.createSpy().and.callFake(() => filming.abort());
    await expectAsync(studio.gif('whole', onProgress, filming.signal)).toBeRejected();
    expect([onProgress.calls.count(), ended.calls.count()]).toEqual([1, 1]);
    expect((await studio.png()).type).toBe('image/png');
  });

  it('are refused for a damaged replay', async () => {
    await expectAsync(open(goldens['retro']!.code.slice(0, 99))).toBeRejected();
  });
});
