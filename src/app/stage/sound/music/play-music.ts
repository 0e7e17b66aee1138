/** The way to the music, which is loaded only once the player has turned it on. */
import { effect, EnvironmentInjector, inject, signal } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import type { MusicRequest, MusicService } from './music.service';

/** Plays what `wanted` gives, until that changes or the caller is destroyed. It reads signals. */
export function playMusic(wanted: () => MusicRequest | false): void {
  const injector = inject(EnvironmentInjector);
  const settings = inject(SettingsService).value;
  const music = signal<MusicService | null>(null);
  effect(() => {
    if (!settings().music || music()) return;
    // The game is whole without it, so a failure needs no message.
    import('./music.service').then(
      ({ MusicService }) => music.set(injector.get(MusicService)),
      () => undefined,
    );
  });
  effect((onCleanup) => {
    const request = wanted();
    const stop = request && music()?.play(request);
    if (stop) onCleanup(stop);
  });
}
