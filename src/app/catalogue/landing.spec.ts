import { TestBed } from '@angular/core/testing';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { landing } from './landing';

async function landingAfter(stored?: string) {
  const storage = new FakeStorage(stored ? { 'snake-arcade.v1.last-game': stored } : {});
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({ providers: [storage.provider()] });
  return String(await TestBed.runInInjectionContext(landing));
}

describe('the bare address', () => {
  it('leads to the last game, with its parameters but no seed or autopilot', async () => {
    const query = { players: '2', speed: 'fast', seed: '7', autopilot: '1' };
    expect(await landingAfter(JSON.stringify({ mode: 'glide', query }))).toBe(
      '/play/glide?speed=fast&players=2',
    );
    expect(await landingAfter('"daily"')).toBe('/daily');
  });

  it('leads to the adventure’s map, or to the level that was left unwon', async () => {
    expect(await landingAfter('"adventure"')).toBe('/adventure');
    expect(await landingAfter('"adventure/2-4"')).toBe('/adventure/2-4');
  });

  it('leads to Classic on a first visit, and when what is stored opens no game', async () => {
    const wrong = [
      '{"mode":',
      '7',
      '"adventure/../settings"',
      '{"mode":"coins"}',
      '{"mode":"chess","query":{}}',
      '{"mode":"coins","query":{"speed":"warp"}}',
    ];
    for (const stored of [undefined, ...wrong])
      expect(await landingAfter(stored))
        .withContext(String(stored))
        .toBe('play/classic');
  });
});
