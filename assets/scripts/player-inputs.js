// Gathers what the player does between a game's frames: drags, keys and held buttons. canvas.js hands it to the app.
/* exported PlayerInputs */
const PlayerInputs = (() => {
  "use strict";

  /** @typedef {{drag: [number, number]} | "lift" | {key: string}} Touch */

  /** In pixels. Among several fingers, one that has gone less far than this is only resting. */
  const RESTING = 8;
  /** In milliseconds. A screen reader presses and lets go in one instant, so its press is held for this long. */
  const ONE_STEP = 280;
  /** In milliseconds. No finger is as quick. */
  const INSTANT = 10;

  /** Letters count alike in either case. @param {KeyboardEvent} event */
  function nameOf({ key }) {
    return key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
  }

  return class PlayerInputs {
    /** @param {{field: HTMLElement, scale: number, isInSight: boolean}} playfield */
    constructor(playfield) {
      this.playfield = playfield;
      /** @type {Map<number, HTMLElement>} The button that each thumb is on. */
      this.thumbs = new Map();
      /** When a thumb last landed on a button, and when one that had really held it left. */
      this.lastThumb = { down: 0, up: -Infinity };
      /** @type {Touch[]} */
      this.touches = [];
      /** @type {Map<number, {x: number, y: number, from: [number, number], hasGone: boolean}>} Those on the field. */
      this.fingers = new Map();
      /** @type {number | null} The one that steers. */
      this.steering = null;
      /** @type {Set<string>} */
      this.held = new Set();
      /** @type {Map<string, number>} The keys that a click holds, and until when. */
      this.stepping = new Map();
    }

    /** What has been done since the last call, and the keys that are down. @param {number} now */
    take(now) {
      const touches = this.touches.splice(0);
      const pressed = touches.flatMap((touch) => (typeof touch === "object" && "key" in touch ? [touch.key] : []));
      const stepping = [...this.stepping].filter(([, until]) => now < until).map(([key]) => key);
      const keys = [...new Set([...this.held, ...pressed, ...stepping, ...[...this.thumbs.values()].map((button) => button.dataset.holds)])];
      return { touches, keys };
    }

    letGo() {
      [this.steering, this.touches] = [null, ["lift"]];
      this.fingers.clear();
    }

    /** @param {number} id */
    lift(id) {
      this.fingers.delete(id);
      if (id !== this.steering) return;
      this.touches.push("lift");
      this.steering = null;
    }

    /**
     * The first finger to move steers until it lifts, whatever else touches the screen.
     * @param {PointerEvent} event
     */
    steer({ pointerId: id, clientX: x, clientY: y }) {
      const finger = this.fingers.get(id);
      if (!finger) return;
      finger.hasGone ||= Math.hypot(x - finger.from[0], y - finger.from[1]) > RESTING;
      const isTaken = this.steering !== null && this.fingers.get(this.steering)?.hasGone;
      if (!isTaken && (finger.hasGone || this.fingers.size === 1)) this.steering = id;
      if (id === this.steering) this.touches.push({ drag: [(x - finger.x) / this.playfield.scale, (y - finger.y) / this.playfield.scale] });
      [finger.x, finger.y] = [x, y];
    }

    /** A thumb may slide from one button to the next, and keeps its last over a gap. @param {PointerEvent} event */
    followThumb(event) {
      const [before, under] = [this.thumbs.get(event.pointerId), document.elementFromPoint(event.clientX, event.clientY)];
      const button = under?.closest("[data-holds]");
      if (event.type === "pointerup" || event.type === "pointercancel") {
        this.thumbs.delete(event.pointerId);
        if (event.timeStamp - this.lastThumb.down > INSTANT || this.thumbs.size > 0) this.lastThumb.up = event.timeStamp;
      } else if (button instanceof HTMLElement && button !== before && (before || event.type === "pointerdown")) {
        if (!before) this.lastThumb.down = event.timeStamp;
        this.thumbs.set(event.pointerId, button);
        this.touches.push({ key: button.dataset.holds ?? "" });
      }
      for (const own of [before, button]) own?.toggleAttribute("data-held", [...this.thumbs.values()].some((held) => held === own));
    }

    /** A click that no thumb made is a screen reader's or a switch's. @param {MouseEvent} event */
    step({ target, timeStamp }) {
      const key = target instanceof Element ? target.closest("[data-holds]")?.getAttribute("data-holds") : null;
      if (!key || this.thumbs.size > 0 || timeStamp - this.lastThumb.up < ONE_STEP) return;
      this.touches.push({ key });
      this.stepping.set(key, performance.now() + ONE_STEP);
    }

    /** @param {AbortSignal} signal */
    listen(signal) {
      addEventListener("click", (event) => this.step(event), { signal });
      for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
        addEventListener(type, (event) => (type === "pointerdown" || this.thumbs.has(event.pointerId)) && this.followThumb(event), { signal });
      }
      this.playfield.field.parentElement?.addEventListener("pointerdown", ({ button, target, pointerId, clientX: x, clientY: y }) => {
        if (button !== 0 || (target instanceof Element && target.closest("button"))) return;
        this.fingers.set(pointerId, { x, y, from: [x, y], hasGone: false });
      }, { signal });
      addEventListener("pointermove", (event) => {
        // Each bend of a fast stroke counts, and not just its end.
        const points = event.getCoalescedEvents?.() ?? [];
        for (const point of points.length > 0 ? points : [event]) this.steer(point);
      }, { signal });
      for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
        addEventListener(type, (event) => this.lift(event.pointerId), { signal });
      }
      addEventListener("keydown", (event) => {
        const [key, isShortcut] = [nameOf(event), event.altKey || event.ctrlKey || event.metaKey];
        if (!this.playfield.isInSight || isShortcut || !this.playfield.field.dataset.keys?.split(" ").includes(key)) return;
        event.preventDefault();
        if (!this.held.has(key)) this.touches.push({ key });
        this.held.add(key);
      }, { signal });
      addEventListener("keyup", (event) => this.held.delete(nameOf(event)), { signal });
      addEventListener("blur", () => this.held.clear(), { signal });
    }
  };
})();
