/** One stretch of music, from its first bar until it fades out. */
import type { Sound } from '@app/game/sound';
import type { Synthesiser } from '../synthesiser';

/** Keeps the music well under the game's sounds. */
const MUSIC_GAIN = 0.3;
/** Bars are handed to the audio thread this far ahead, so a busy page does not upset the beat. */
const AHEAD_SECONDS = 2;
const CHECK_MS = 500;
const LEAD_SECONDS = 0.1;
/** The time in which a change of loudness is two thirds done. */
const FADE_SECONDS = 0.12;
const SILENT_AFTER_MS = 1500;
/** A dotted half beat later, and much quieter. */
const ECHO = { bars: 3 / 16, gain: 0.25 };

export interface Piece {
  readonly barSeconds: number;
  /** Null once the piece has ended. */
  nextBar(): Sound | null;
}

export class MusicPerformance {
  private readonly input: GainNode;
  private readonly fader: GainNode;
  private readonly timer = setInterval(() => this.scheduleAhead(), CHECK_MS);
  private nextStart = 0;

  constructor(
    private readonly synthesiser: Synthesiser,
    private readonly piece: Piece,
  ) {
    const { context, output } = synthesiser;
    this.input = new GainNode(context, { gain: MUSIC_GAIN });
    this.fader = new GainNode(context, { gain: 0 });
    this.input.connect(this.fader).connect(output);
    this.input
      .connect(new DelayNode(context, { delayTime: ECHO.bars * piece.barSeconds }))
      .connect(new GainNode(context, { gain: ECHO.gain }))
      .connect(this.fader);
    this.scheduleAhead();
  }

  fadeTo(gain: number): void {
    this.fader.gain.setTargetAtTime(gain, this.synthesiser.context.currentTime, FADE_SECONDS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.fadeTo(0);
    setTimeout(() => this.fader.disconnect(), SILENT_AFTER_MS);
  }

  private scheduleAhead(): void {
    const now = this.synthesiser.context.currentTime;
    if (this.nextStart > now + AHEAD_SECONDS) return;
    // After a stall the music goes on from now, and does not play what it missed.
    const start = Math.max(this.nextStart, now + LEAD_SECONDS);
    const bar = this.piece.nextBar();
    if (bar) this.synthesiser.schedule(bar, { start, into: this.input });
    else clearInterval(this.timer);
    this.nextStart = start + this.piece.barSeconds;
  }
}
