/** Asks for the game's music while it runs. */
import { Directive, inject } from '@angular/core';
import { playMusic } from '@app/stage/sound/music/play-music';
import { GameSession } from '../game-session';

@Directive()
export class GameMusic {
  constructor() {
    const { phase, request } = inject(GameSession);
    playMusic(() => phase() === 'running' && { mood: request()?.screen.mood ?? 'sunny' });
  }
}
