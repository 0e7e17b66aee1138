/**
 * One animation of an element that is reused for every play. A new one each time would stay with
 * the element until garbage collection, and slow every change of its style.
 */
export class Motion {
  private readonly effect: KeyframeEffect;
  private readonly animation: Animation;
  private keyframes: Keyframe[] | undefined;
  private duration: number | undefined;

  constructor(element: Element) {
    this.effect = new KeyframeEffect(element, null);
    this.animation = new Animation(this.effect);
  }

  /** Starts from the beginning, in place of whatever was playing. */
  play(keyframes: Keyframe[], duration: number): void {
    if (keyframes !== this.keyframes) this.effect.setKeyframes(keyframes);
    if (duration !== this.duration) this.effect.updateTiming({ duration });
    this.keyframes = keyframes;
    this.duration = duration;
    this.animation.cancel();
    this.animation.play();
  }

  stop(): void {
    this.animation.cancel();
  }
}
