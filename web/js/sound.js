// Web Audio. Nothing is fetched before the first frame, or heard before the first gesture.
import { persist, request } from "./download.js";
import { Wind } from "./wind.js";

const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];
const SAMPLE_RATE = 44_100;
const FULL_SCALE = 32_768; // of a 16-bit sample
const STAND_IN_TUNE = "meadow"; // every offline copy has it
const FADE = 0.08; // seconds: the time constant of a tune's end

export const AUDIO_FORMAT =
  new Audio().canPlayType('audio/ogg; codecs="vorbis"') === "probably" ? "ogg" : "mp3";

/** @param {ArrayBuffer} content */
const decode = (content) => new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(content);

export class Sound {
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** A maker's, which come before ours. @type {Map<string, AudioBuffer>} */
  #added = new Map();
  /** @type {{context: AudioContext, sound: GainNode, music: GainNode} | undefined} */
  #output;
  #volumes = { sound: 1, music: 1 };
  /** @type {string | undefined} */
  #wanted;
  /** @type {{name: string, stop?: () => void} | undefined} */
  #tune;
  /** @type {Wind | undefined} */
  #wind;
  #mayLoad = false;
  #pressed = false;
  #release;

  /** @param {Release} release */
  constructor(release) {
    this.#release = release;
    const press = () => {
      this.unlock();
      this.#pressed = Boolean(this.#output);
    };
    for (const gesture of GESTURES) addEventListener(gesture, press, true);
    document.addEventListener("visibilitychange", () => {
      this.#output?.context[document.hidden ? "suspend" : "resume"]().catch(console.info);
    });
  }

  async load() {
    this.#mayLoad = true;
    this.#changeTune();
    for (const name of Object.keys(this.#release.audio.sounds)) {
      persist(() => this.#download(`sound/${name}`))
        .then(decode)
        .then((buffer) => this.#sounds.set(name, buffer), console.info);
      await new Promise((resume) => setTimeout(resume)); // all at once would hold up a frame
    }
  }

  /** @param {string} name @param {Int16Array} samples @param {number} sampleRate */
  add(name, samples, sampleRate) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(Float32Array.from(samples, (level) => level / FULL_SCALE));
    this.#added.set(name, buffer);
  }

  /** @param {string} name */
  play(name) {
    const buffer = this.#added.get(name) ?? this.#sounds.get(name);
    // A sound started on a suspended context would wait, and come out late with all the others.
    if (!buffer || this.#output?.context.state !== "running") return;
    const variation = this.#added.has(name) ? 0 : this.#release.audio.sounds[name];
    const semitones = variation * (2 * Math.random() - 1);
    const playbackRate = 2 ** (semitones / 12);
    const source = new AudioBufferSourceNode(this.#output.context, { buffer, playbackRate });
    source.connect(this.#output.sound);
    source.start();
  }

  /** @param {number} strength */
  playWind(strength) {
    if (this.#output?.context.state !== "running") return;
    this.#wind ??= new Wind(this.#output.sound);
    this.#wind.blow(strength);
  }

  /** @param {string} [name] */
  playMusic(name) {
    this.#wanted = name;
    this.#changeTune();
  }

  /** @param {number} sound @param {number} music */
  setVolumes(sound, music) {
    this.#volumes = { sound, music };
    if (!this.#output) return;
    this.#output.sound.gain.value = sound;
    this.#output.music.gain.value = music;
  }

  needsPress() {
    return Boolean(window.AudioContext) && !this.#pressed && this.#output?.context.state !== "running";
  }

  /** Start the output, if the browser allows that by now. Only some count a gamepad's press. */
  unlock() {
    if (!this.#output) {
      if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
      const context = new AudioContext();
      const [sound, music] = [context.createGain(), context.createGain()];
      for (const gain of [sound, music]) gain.connect(context.destination);
      this.#output = { context, sound, music };
      this.setVolumes(this.#volumes.sound, this.#volumes.music);
      this.#changeTune();
    }
    const { context } = this.#output;
    if (context.state !== "running") context.resume().catch(console.info);
  }

  /** @param {string} name */
  async #download(name) {
    return (await request(`${this.#release.folder}/${name}.${AUDIO_FORMAT}`)).arrayBuffer();
  }

  /** Another tune is better than silence, if this one is out of reach. @param {string} wanted */
  #downloadTune(wanted) {
    const attempt = async (/** @type {string} */ name) => ({
      content: await this.#download(`music/${name}`),
      loop: this.#release.audio.music[name],
    });
    return persist(() => attempt(wanted).catch(() => attempt(STAND_IN_TUNE)));
  }

  /** Only the tune that is playing is kept decoded, as each takes megabytes. */
  async #changeTune() {
    const name = this.#wanted;
    if (!this.#output || !this.#mayLoad || name === this.#tune?.name) return;
    this.#tune?.stop?.();
    const tune = (this.#tune = name ? { name, stop() {} } : undefined);
    if (!tune) return;
    const { content, loop } = await this.#downloadTune(tune.name);
    const buffer = await decode(content).catch(console.info);
    if (!buffer || tune !== this.#tune) return;

    const { context, music } = this.#output;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    if (AUDIO_FORMAT === "mp3") {
      // MP3 decoders add silence, so these files wrap around and the loop lies inside.
      source.loopStart = loop.loop_start;
      source.loopEnd = loop.loop_start + loop.loop_length;
    }
    const fader = context.createGain();
    source.connect(fader).connect(music);
    source.onended = () => fader.disconnect();
    source.start(0, source.loopStart);
    tune.stop = () => {
      fader.gain.setTargetAtTime(0, context.currentTime, FADE);
      source.stop(context.currentTime + 5 * FADE);
    };
  }
}
