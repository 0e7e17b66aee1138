/** A soft limiter. A compressor node would delay every sound, and lets a sudden peak through. */

/** Below this level the signal passes unchanged. */
const KNEE = 0.6;
const CEILING = 0.95;
/** A shaper's curve covers -1 to 1, so the signal is scaled down by this to fit a louder one. */
const HEADROOM = 8;
/** Odd, so that silence has a point of its own. */
const POINTS = 2049;

function limited(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  const room = CEILING - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(over / room));
}

/** Gives the node through which sound reaches the loudspeaker without clipping. */
export function connectLimiter(context: BaseAudioContext): AudioNode {
  const curve = Float32Array.from({ length: POINTS }, (_, index) =>
    limited(HEADROOM * ((2 * index) / (POINTS - 1) - 1)),
  );
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}
