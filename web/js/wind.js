// The wind of the bird's speed: a band of noise that grows louder and higher.

const NOISE_SECONDS = 2;
const LOWEST_HERTZ = 450;
const OCTAVES = 2.6; // from no strength to full
const LOUDEST = 0.36;
const EASE = 0.05; // seconds: the time constant of each change
const HOLD = 0.15; // seconds after the last call at which it starts to die away

export class Wind {
  #band;
  #volume;

  /** @param {AudioNode} output */
  constructor(output) {
    const { context } = output;
    const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const noise = buffer.getChannelData(0);
    for (let at = 0; at < noise.length; at++) noise[at] = 2 * Math.random() - 1;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    this.#band = new BiquadFilterNode(context, { type: "bandpass", frequency: LOWEST_HERTZ, Q: 2 });
    this.#volume = new GainNode(context, { gain: 0 });
    source.connect(this.#band).connect(this.#volume).connect(output);
    source.start();
  }

  /** Each call puts off the end, so a pause or a stall needs no call of its own. @param {number} strength */
  blow(strength) {
    const { gain, context } = this.#volume;
    const now = context.currentTime;
    this.#band.frequency.setTargetAtTime(LOWEST_HERTZ * 2 ** (OCTAVES * strength), now, EASE);
    gain.cancelScheduledValues(now);
    gain.setTargetAtTime(LOUDEST * strength, now, EASE);
    gain.setTargetAtTime(0, now + HOLD, EASE);
  }
}
