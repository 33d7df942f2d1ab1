// Turns the notes of sounds.json into Web Audio nodes. sound.js decides what plays, and when.
/** @typedef {{voice: string, volume?: number, notes: string | string[]}} SoundPart */
/** @typedef {{step: number, volume: number, echo?: number, parts: SoundPart[]}} Score */

/* exported Playback */
const Playback = (() => {
  "use strict";

  /** The height of a note whose volumes are both 1, where 1 is full scale. */
  const LEVEL = 0.1;
  const ECHO_LEVEL = 0.22;
  /** After this many time constants, a fade is 60 dB down. */
  const FADED = 7;
  const SEMITONES = "C D EF G A B";

  /**
   * A note rises for `attack` seconds, and sinks to the share `sustain`. `decay` and `release` are time constants, in seconds.
   * A voice with no harmonics is noise around the note's pitch.
   * @typedef {{harmonics?: number[], attack: number, decay: number, sustain: number, release: number}} Voice
   * @type {Record<string, Voice>}
   */
  const VOICES = {
    square: { harmonics: [1, 0, 0.28, 0, 0.11, 0, 0.04], attack: 0.008, decay: 0.12, sustain: 0.6, release: 0.02 },
    flute: { harmonics: [1, 0.14, 0.1, 0.02], attack: 0.04, decay: 0.6, sustain: 0.6, release: 0.05 },
    bell: { harmonics: [1, 0.1, 0.04, 0.12], attack: 0.005, decay: 0.22, sustain: 0, release: 0.06 },
    pluck: { harmonics: [1, 0.5, 0.22, 0.1, 0.04], attack: 0.005, decay: 0.14, sustain: 0.2, release: 0.035 },
    bass: { harmonics: [1, 0.45, 0.22, 0.08], attack: 0.01, decay: 0.4, sustain: 0.5, release: 0.03 },
    noise: { attack: 0.012, decay: 0.05, sustain: 0.15, release: 0.015 },
  };

  /**
   * `at` and `steps` count steps. `pitches` has the first and last pitch of a slide, or just one.
   * @typedef {{at: number, steps: number, pitches: number[], voice: Voice, volume: number}} Note
   */

  /** @param {string} name Such as `A4`, `F#5` or `Bb3`. */
  function hertzOf(name) {
    const [, letter, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
    if (!letter) throw new Error(`${name} is not a note`);
    const semitone = SEMITONES.indexOf(letter) + (sign === "#" ? 1 : sign === "b" ? -1 : 0);
    return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
  }

  /**
   * @param {Score} score
   * @param {boolean} loops Whether a short part repeats to fill the longest.
   */
  function read(score, loops) {
    const rows = score.parts.map((part) => [part.notes].flat().join(" ").match(/[^\s|]+/g) ?? []);
    const steps = Math.max(...rows.map((row) => row.length));
    /** @type {Note[]} */
    const notes = [];
    score.parts.forEach(({ voice, volume = 1 }, index) => {
      const row = rows[index];
      if (loops && steps % row.length !== 0) throw new Error(`${row.length} steps of ${voice} do not fit into ${steps}`);
      /** @type {Note[]} */
      let held = [];
      for (let at = 0; at < (loops ? steps : row.length); at += 1) {
        const word = row[at % row.length];
        if (word !== "-") {
          const chord = word === "." ? [] : word.split("+");
          held = chord.map((name) => ({ at, steps: 0, pitches: name.split(">").map(hertzOf), voice: VOICES[voice], volume }));
          notes.push(...held);
        }
        for (const note of held) note.steps += 1;
      }
    });
    return { steps, notes: notes.sort((a, b) => a.at - b.at) };
  }

  /** The page has one context, so these are made once. @type {Map<number[], PeriodicWave>} */
  const waves = new Map();
  /** @type {AudioBuffer | undefined} */
  let noise;

  /** The same every time, so that its loudness is too. @param {BaseAudioContext} context */
  function makeNoise(context) {
    const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // A faster rate spreads the noise more thinly, and the filter keeps only a narrow band of it.
    const height = 4 * Math.sqrt(context.sampleRate / 48000);
    for (let index = 0, seed = 1; index < samples.length; index += 1) {
      seed = (seed * 48271) % 2147483647;
      samples[index] = height * (seed / 2 ** 30 - 1);
    }
    return buffer;
  }

  /**
   * @param {BaseAudioContext} context
   * @param {Voice} voice
   * @returns {{source: AudioScheduledSourceNode, pitched: OscillatorNode | BiquadFilterNode}}
   */
  function nodesFor(context, { harmonics }) {
    if (!harmonics) {
      const source = Object.assign(context.createBufferSource(), { buffer: (noise ??= makeNoise(context)), loop: true });
      const pitched = Object.assign(context.createBiquadFilter(), { type: "bandpass" });
      pitched.Q.value = 1.5;
      source.connect(pitched);
      return { source, pitched };
    }
    const wave = waves.get(harmonics) ?? context.createPeriodicWave(new Float32Array(harmonics.length + 1), Float32Array.of(0, ...harmonics));
    waves.set(harmonics, wave);
    const source = context.createOscillator();
    source.setPeriodicWave(wave);
    return { source, pitched: source };
  }

  /** One playing of an effect or a tune. Times are on the context's clock, in seconds. */
  return class Playback {
    /**
     * @param {AudioNode} destination
     * @param {Score} score
     * @param {number} start The time of the first step. In the past, to begin part of the way through.
     * @param {boolean} loops
     */
    constructor(destination, score, start, loops) {
      const { steps, notes } = read(score, loops);
      this.context = destination.context;
      this.notes = notes;
      this.step = score.step;
      this.length = steps * score.step;
      this.start = start;
      this.loops = loops;
      /** How many notes have been scheduled or passed over. */
      this.done = 0;
      /** When the last note scheduled has died away. */
      this.end = start;
      /** @type {Set<AudioScheduledSourceNode>} */
      this.sources = new Set();

      this.input = this.context.createGain();
      this.input.gain.value = LEVEL * score.volume;
      this.fader = this.context.createGain();
      this.input.connect(this.fader).connect(destination);
      if (score.echo) {
        const [delay, echo] = [this.context.createDelay(score.echo * score.step), this.context.createGain()];
        delay.delayTime.value = score.echo * score.step;
        echo.gain.value = ECHO_LEVEL;
        this.input.connect(delay).connect(echo).connect(this.fader);
      }
    }

    /** Schedules the notes that begin before this time. Those already late are left out. @param {number} time */
    playUntil(time) {
      const [count, now] = [this.notes.length, this.context.currentTime];
      for (; this.loops || this.done < count; this.done += 1) {
        const note = this.notes[this.done % count];
        const at = this.start + Math.floor(this.done / count) * this.length + note.at * this.step;
        if (at >= time) return;
        if (at >= now) this.sound(note, at);
      }
    }

    /**
     * @param {Note} note
     * @param {number} at
     */
    sound({ steps, pitches, voice, volume }, at) {
      const { source, pitched } = nodesFor(this.context, voice);
      const [envelope, lifted] = [this.context.createGain(), at + steps * this.step];
      pitched.frequency.value = pitches[0];
      if (pitches.length > 1) pitched.frequency.setValueAtTime(pitches[0], at).exponentialRampToValueAtTime(pitches[1], lifted);
      envelope.gain.value = 0;
      envelope.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(volume, at + voice.attack)
        .setTargetAtTime(volume * voice.sustain, at + voice.attack, voice.decay)
        .setTargetAtTime(0, lifted, voice.release);
      pitched.connect(envelope).connect(this.input);

      const end = lifted + FADED * voice.release;
      source.start(at);
      source.stop(end);
      source.onended = () => {
        envelope.disconnect();
        this.sources.delete(source);
      };
      this.sources.add(source);
      this.end = Math.max(this.end, end);
    }

    /** @param {number} seconds How long it takes to fade. With 0, it is cut off. */
    stop(seconds) {
      const now = this.context.currentTime;
      if (seconds > 0) this.fader.gain.setTargetAtTime(0, now, seconds / FADED);
      else this.fader.gain.setValueAtTime(0, now);
      for (const source of this.sources) source.stop(now + seconds);
    }
  };
})();
