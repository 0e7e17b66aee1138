import { range } from '@engine/lists';
import { Synthesiser } from '../synthesiser';
import { between, jumpOf, peakOf, record, samplesOf, studio } from '../testing/recording';
import { barSeconds, composeBar } from './compose';
import { STYLES, type Style } from './moods';
import { MusicPerformance } from './music-performance';

describe('A performance of music', () => {
  const SECONDS = 8;

  /** Renders it half a second at a time, with the page's timers in step. */
  function perform(style: Style, { stopsAt = Infinity, stallsAt = Infinity } = {}) {
    const context = studio(SECONDS);
    let bar = 0;
    const performance = new MusicPerformance(new Synthesiser(context), {
      barSeconds: barSeconds(style),
      nextBar: () => composeBar(style, 7, bar++),
    });
    performance.fadeTo(1);
    for (const time of range(2 * SECONDS - 1).map((half) => (half + 1) / 2)) {
      void context.suspend(time).then(() => {
        if (time === stopsAt) performance.stop();
        if (time < stallsAt || time >= stallsAt + 1) jasmine.clock().tick(500);
        return context.resume();
      });
    }
    return samplesOf(context);
  }

  beforeEach(() => void jasmine.clock().install());
  afterEach(() => jasmine.clock().uninstall());

  it('goes on without a gap or a click, more quietly than a meal, in every mood', async () => {
    const meal = peakOf(await record('eat'));
    for (const [mood, style] of Object.entries(STYLES)) {
      const samples = await perform(style);
      const peaks = range(SECONDS).map((second) => peakOf(between(samples, second, second + 1)));
      expect(Math.min(...peaks))
        .withContext(mood)
        .toBeGreaterThan(0.02);
      expect(Math.max(...peaks))
        .withContext(mood)
        .toBeLessThan(0.6 * meal);
      expect(jumpOf(samples)).withContext(mood).toBeLessThan(0.05);
    }
  });

  it('keeps its beat while the page stalls for a second', async () => {
    const steady = await perform(STYLES.sunny);
    const stalled = await perform(STYLES.sunny, { stallsAt: 1.5 });
    expect(peakOf(stalled.map((sample, index) => sample - steady[index]!))).toBeLessThan(0.001);
  });

  it('fades out when it is stopped', async () => {
    const samples = await perform(STYLES.sunny, { stopsAt: 3 });
    expect(peakOf(between(samples, 3.05, 3.1))).toBeGreaterThan(0.005);
    expect(peakOf(between(samples, 3.7))).toBeLessThan(0.001);
  });
});
