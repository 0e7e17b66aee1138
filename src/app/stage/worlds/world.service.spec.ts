import { TestBed } from '@angular/core/testing';
import type { Settings } from '@app/data/settings/settings';
import { SettingsService } from '@app/data/settings/settings.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import { desert } from './desert';
import { orchard } from './orchard';
import { pixels } from './pixels';
import { reef } from './reef';
import { THEMES } from './themes';
import { WorldService } from './world.service';

function worldsUnder(boardTheme: Settings['boardTheme']) {
  TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
  TestBed.inject(SettingsService).change({ boardTheme });
  const worlds = TestBed.inject(WorldService);
  TestBed.tick();
  return worlds;
}

describe('the world on show', () => {
  it('is the latest game’s, in whatever order games are left, and has no scenery between games', () => {
    const worlds = worldsUnder('own');
    const [leaveReef, leaveDesert] = [worlds.enter(reef), worlds.enter(desert)];
    leaveReef();
    expect(worlds.shown()).toBe(desert);
    leaveDesert();
    expect(worlds.shown().palette).toBe(orchard.palette);
    expect(worlds.shown().backdrop).toBeUndefined();
  });

  it('has a theme’s colours at once, and its scenery when that is loaded', async () => {
    const worlds = worldsUnder('dunes');
    worlds.enter(reef);
    expect(worlds.shown()).toEqual({ palette: THEMES.dunes.palette, backdrop: undefined });
    await until(() => !!worlds.shown().backdrop);
    expect(worlds.shown().backdrop).toBe(desert.backdrop);
  });

  it('stays Retro’s under a theme', () => {
    const worlds = worldsUnder('neon');
    worlds.enter(pixels);
    expect(worlds.shown()).toBe(pixels);
  });

  for (const theme of ['contrast', 'colour-safe'] as const) {
    it(`is plain under the theme “${theme}”`, () => {
      const worlds = worldsUnder(theme);
      worlds.enter(reef);
      expect(worlds.shown()).toEqual({ palette: THEMES[theme].palette, backdrop: undefined });
      worlds.enter(pixels);
      expect(worlds.shown()).toEqual({ palette: pixels.palette });
    });
  }
});
