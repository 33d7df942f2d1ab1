// Plays the effects and tunes that the app asks for, and lets go of the speaker when it is quiet or hidden.
/* global Playback */
(() => {
  "use strict";

  if (typeof AudioContext === "undefined") return;

  // All in seconds.
  /** Time to schedule the notes before the first is due. */
  const LEAD = 0.03;
  /** An effect that could not start within this time is dropped. */
  const STALE_AFTER = 0.4;
  /** An effect does not start again sooner than this. */
  const LEAST_GAP = 0.08;
  const [EFFECT_FADE, TUNE_FADE] = [0.04, 0.5];
  /** A tune is scheduled this far ahead, and topped up this often. */
  const [AHEAD, TOP_UP] = [2, 0.5];
  const SUSPEND_AFTER = 2;

  /** @typedef {InstanceType<typeof Playback>} Playing */
  /** @typedef {{context: AudioContext, effectsBus: GainNode}} Speaker */

  /** @type {{effects: Record<string, Score>, tunes: Record<string, Score>} | undefined} */
  let sounds;
  /** Null if it could not be opened. @type {Speaker | null | undefined} */
  let speaker;
  /** Whether the context ought to be running. */
  let isAwake = false;
  /** When each effect that has yet to start was asked for, by `performance.now`. @type {Map<Score, number>} */
  const asked = new Map();
  /** @type {Map<Score, Playing>} */
  const effects = new Map();
  /** `place` is where it goes on from, in seconds. @type {{score: Score, place: number, playing?: Playing} | undefined} */
  let tune;
  /** A stopped tune, which may still be fading. @type {Playing | undefined} */
  let fading;
  /** @type {ConstantSourceNode | undefined} */
  let alarm;

  /**
   * @param {"effects" | "tunes"} kind
   * @param {Event} event
   * @returns {Score | undefined}
   */
  function scoreFor(kind, event) {
    if (!(event instanceof CustomEvent) || !event.detail) return undefined;
    sounds ??= JSON.parse(document.getElementById("sounds")?.textContent ?? "null");
    return sounds?.[kind][event.detail];
  }

  function open() {
    try {
      // Mixes with the user's own audio, and obeys an iPhone's mute switch.
      if ("audioSession" in navigator) /** @type {{type: string}} */ (navigator.audioSession).type = "ambient";
      const context = new AudioContext();
      const effectsBus = context.createGain();
      effectsBus.connect(context.destination);
      context.addEventListener("statechange", () => (context.state === "running" ? play() : cutOff()));
      return { context, effectsBus };
    } catch {
      return null;
    }
  }

  function wake() {
    if (document.hidden) return;
    if (speaker === undefined) speaker = open();
    if (!speaker) return;
    isAwake = true;
    // This fails where there is no sound device, and waits where a gesture is needed first.
    speaker.context.resume().catch(() => {});
    if (speaker.context.state === "running") play();
  }

  function sleep() {
    isAwake = false;
    // A sound may be asked for while the context winds down.
    speaker?.context.suspend().then(() => isAwake && wake(), () => {});
  }

  /** Leaves nothing that could be heard when the context next runs. The tune keeps its place. */
  function cutOff() {
    for (const playing of [...effects.values(), fading, tune?.playing]) playing?.stop(0);
    if (tune?.playing) {
      const { context, start, length } = tune.playing;
      tune = { score: tune.score, place: Math.max(0, context.currentTime - start) % length };
    }
    effects.clear();
    fading = undefined;
    clearAlarm();
  }

  function clearAlarm() {
    if (!alarm) return;
    alarm.onended = null;
    alarm.stop();
    alarm = undefined;
  }

  /**
   * A silent source stands in for a timer, because it keeps the context's time and stops when that does.
   * @param {AudioContext} context
   * @param {number} time
   * @param {() => void} then
   */
  function setAlarm(context, time, then) {
    clearAlarm();
    alarm = Object.assign(context.createConstantSource(), { onended: then });
    alarm.offset.value = 0;
    alarm.connect(context.destination);
    alarm.start();
    alarm.stop(time);
  }

  /** Starts what has been asked for, and tops up the tune. */
  function play() {
    if (!speaker) return;
    if (!isAwake) return sleep();
    for (const [score, time] of asked) {
      if (performance.now() - time < STALE_AFTER * 1000) startEffect(speaker, score);
    }
    asked.clear();

    const { context } = speaker;
    const now = context.currentTime;
    if (tune) {
      tune.playing ??= new Playback(context.destination, tune.score, now + LEAD - tune.place, true);
      tune.playing.playUntil(now + AHEAD);
      setAlarm(context, now + TOP_UP, play);
    } else {
      setAlarm(context, Math.max(now, ...endsOfEffects()) + SUSPEND_AFTER, sleep);
    }
  }

  /** The soonest first. */
  function endsOfEffects() {
    return [...effects.values()].map(({ end }) => end).sort((a, b) => a - b);
  }

  /**
   * @param {Speaker} speaker
   * @param {Score} score
   */
  function startEffect({ context, effectsBus }, score) {
    const [now, earlier] = [context.currentTime, effects.get(score)];
    if (earlier && now + LEAD - earlier.start < LEAST_GAP) return;
    earlier?.stop(EFFECT_FADE);
    const playing = new Playback(effectsBus, score, now + LEAD, false);
    playing.playUntil(Infinity);
    effects.set(score, playing);

    // Effects that overlap share the power of one.
    const ends = endsOfEffects().filter((end) => end > now);
    effectsBus.gain.cancelScheduledValues(now).setTargetAtTime(ends.length ** -0.5, now, LEAD / 4);
    ends.slice(0, -1).forEach((end, index) => effectsBus.gain.setTargetAtTime((ends.length - index - 1) ** -0.5, end, 0.1));
  }

  addEventListener("play-sound", (event) => {
    const score = !document.hidden && scoreFor("effects", event);
    if (!score) return;
    asked.set(score, performance.now());
    wake();
  });

  addEventListener("play-tune", (event) => {
    const score = scoreFor("tunes", event);
    if (score === tune?.score) return;
    tune?.playing?.stop(TUNE_FADE);
    fading = tune?.playing ?? fading;
    tune = score && { score, place: 0 };
    if (tune) wake();
  });

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      asked.clear();
      cutOff();
      sleep();
    } else if (tune) {
      wake();
    }
  });

  // The app's requests come after a tap, and some WebViews let a context start only within one.
  for (const gesture of ["touchend", "click", "keydown"]) {
    addEventListener(gesture, () => isAwake && speaker?.context.state !== "running" && wake(), { capture: true, passive: true });
  }
})();
