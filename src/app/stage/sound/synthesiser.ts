/** Turns the description of a sound into Web Audio nodes. */
import type { Cue } from '@app/game/cue';
import type { Sound, Voice } from '@app/game/sound';
import { connectLimiter } from './limiter';
import { Sampler } from './sampler';
import { USUAL_SOUNDS } from './usual-sounds';

/** The gain of a level of 1, which leaves room for several sounds at once. */
const FULL_GAIN = 0.45;
/** A sound that repeats faster than this, as with a fast autopilot, would only buzz. */
const MIN_GAP_SECONDS = 0.05;
/** The audio thread is ahead of `currentTime`, and a note that starts late starts with a click. */
const LEAD_SECONDS = 0.012;
/** The shortest rise and fall that make no click. */
const EDGE_SECONDS = 0.005;
/** The share of its level to which a note dies away, since an exponential fade never reaches zero. */
const TAIL = 0.02;
/** Square and sawtooth waves are harsh with more overtones than these. */
const OVERTONES = 4;
/** Makes up for what the filter takes from noise. */
const NOISE_GAIN = 2.5;

export interface Playing {
  readonly semitones?: number;
  /** From 0 to 1. */
  readonly gain?: number;
}

/** When a sound starts, on the context's clock, and where it goes. */
export interface Placing extends Playing {
  readonly start: number;
  readonly into: AudioNode;
}

export function raised(hertz: number, semitones: number): number {
  return hertz * 2 ** (semitones / 12);
}

function secondsOf(sound: Sound): number {
  const ends = sound.map(
    ({ delay = 0, gap = 0, notes = [0], seconds }) => delay + (notes.length - 1) * gap + seconds,
  );
  return Math.max(0, ...ends);
}

/** A second of white noise. */
function noiseBuffer({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(
    new Float32Array(sampleRate).map(() => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

export class Synthesiser {
  /** Whatever is connected here is heard. */
  readonly output: AudioNode;
  private readonly noise: AudioBuffer;
  private readonly lastPlayed = new WeakMap<Sound, number>();

  private readonly samples = new Sampler((sound) => this.render(sound));

  constructor(readonly context: BaseAudioContext) {
    this.output = connectLimiter(context);
    this.noise = noiseBuffer(context);
  }

  play(chosen: Cue | Sound, playing: Playing = {}): void {
    const sound = typeof chosen === 'string' ? USUAL_SOUNDS[chosen] : chosen;
    const now = this.context.currentTime;
    const isTooSoon = now - (this.lastPlayed.get(sound) ?? -Infinity) < MIN_GAP_SECONDS;
    if (isTooSoon || playing.gain === 0) return;
    this.lastPlayed.set(sound, now);
    const placing = { ...playing, start: now + LEAD_SECONDS, into: this.output };
    const sample = playing.semitones ? undefined : this.samples.sampleOf(sound);
    if (sample) this.playSample(sample, placing);
    else this.schedule(sound, placing);
  }

  schedule(sound: Sound, { start, into, semitones = 0, gain = 1 }: Placing): void {
    for (const voice of sound) {
      const { delay = 0, gap = 0, notes = [0] } = voice;
      notes.forEach((note, index) => {
        const hertz = raised(voice.hertz, note + semitones);
        const level = voice.level * gain;
        this.note({ ...voice, hertz, level }, start + delay + index * gap).connect(into);
      });
    }
  }

  private render(sound: Sound): Promise<AudioBuffer> {
    const { sampleRate } = this.context;
    const length = Math.ceil((secondsOf(sound) + EDGE_SECONDS) * sampleRate);
    const studio = new OfflineAudioContext(1, length, sampleRate);
    new Synthesiser(studio).schedule(sound, { start: 0, into: studio.destination });
    return studio.startRendering();
  }

  private playSample(buffer: AudioBuffer, { start, into, gain = 1 }: Placing): void {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(new GainNode(this.context, { gain })).connect(into);
    source.start(start);
  }

  private note(voice: Voice, start: number): AudioNode {
    const { wave, seconds, level, attack = EDGE_SECONDS } = voice;
    const peak = level * FULL_GAIN * (wave === 'noise' ? NOISE_GAIN : 1);
    const end = start + seconds + EDGE_SECONDS;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attack)
      .exponentialRampToValueAtTime(peak * TAIL, start + seconds)
      .linearRampToValueAtTime(0, end);
    const source = this.source(voice, start);
    this.filtered(source, voice, start).connect(envelope);
    source.start(start);
    source.stop(end);
    return envelope;
  }

  private source(voice: Voice, start: number): AudioScheduledSourceNode {
    const { context, noise } = this;
    if (voice.wave === 'noise')
      return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const oscillator = new OscillatorNode(context, { type: voice.wave });
    this.tune(oscillator.frequency, voice, start);
    return oscillator;
  }

  private filtered(source: AudioNode, voice: Voice, start: number): AudioNode {
    if (voice.wave === 'sine' || voice.wave === 'triangle') return source;
    const isNoise = voice.wave === 'noise';
    const filter = new BiquadFilterNode(this.context, { type: isNoise ? 'bandpass' : 'lowpass' });
    this.tune(
      filter.frequency,
      { ...voice, hertz: voice.hertz * (isNoise ? 1 : OVERTONES) },
      start,
    );
    return source.connect(filter);
  }

  private tune(frequency: AudioParam, { hertz, slide, seconds }: Voice, start: number): void {
    // A headset's low sample rate may not reach the highest notes, and Chrome warns of each.
    const reachable = (wanted: number): number => Math.min(wanted, frequency.maxValue);
    frequency.value = reachable(hertz);
    if (!slide) return;
    frequency
      .setValueAtTime(reachable(hertz), start)
      .exponentialRampToValueAtTime(reachable(raised(hertz, slide)), start + seconds);
  }
}
