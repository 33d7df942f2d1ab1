// Runs a game's canvas: asks the app for each frame with what the player did, and draws the answer.
(() => {
  "use strict";

  /** In milliseconds a frame. */
  const QUICKEST_SCREEN = 7.5;

  /** @typedef {[sheet: number, part: [number, number, number, number], at: [number, number], mirrored: boolean]} Stamp */
  /** @typedef {{stamps: Stamp[], ground: {size: [number, number], stamps: Stamp[]} | null}} Drawing */
  /** @typedef {{drag: [number, number]} | "lift" | {key: string}} Touch */
  /** @typedef {{ask: (frame: object) => Promise<Drawing>, end: () => void}} Line */

  /** More of the canvas's pixels to one of the game's would cost time, and move nothing more smoothly. */
  const FINEST = 4;
  /** The share of its room that a field may give up, to have even pixels. */
  const MOST_UNUSED = 0.04;
  /** In pixels. Among several fingers, one that has gone less far than this is only resting. */
  const RESTING = 8;
  /** In milliseconds. A screen reader presses and lets go in one instant, so its press is held for this long. */
  const ONE_STEP = 280;
  /** In milliseconds. No finger is as quick. */
  const INSTANT = 10;
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

  /** Letters count alike in either case. @param {KeyboardEvent} event */
  function nameOf({ key }) {
    return key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
  }

  /**
   * Kept in ordinary memory: it is small, and without a graphics card the other kind halves the frame rate.
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} alpha
   */
  function contextOf(canvas, alpha) {
    return canvas.getContext("2d", { alpha, willReadFrequently: true });
  }

  class Playfield {
    /**
     * @param {HTMLElement} field
     * @param {HTMLCanvasElement} canvas
     */
    constructor(field, canvas) {
      this.field = field;
      this.canvas = canvas;
      /** The page's pixels to one of the game's. */
      this.scale = 1;
      /** In the game's pixels. */
      this.size = [1, 1];
      this.ground = document.createElement("canvas");
      /** WebKit may show a canvas that is half drawn, so there each frame is copied from a draft in one stroke. */
      this.draft = navigator.userAgent.includes("Chrome") ? canvas : document.createElement("canvas");
      this.sheets = [...field.querySelectorAll("img"), this.ground];
      /** @type {Map<number, HTMLElement>} The button that each thumb is on. */
      this.thumbs = new Map();
      /** When a thumb last landed on a button, and when one that had really held it left. */
      this.lastThumb = { down: 0, up: -Infinity };
      /** @type {Stamp[]} */
      this.stamps = [];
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
      this.isOnScreen = true;
      this.wake = () => {};
    }

    get isInSight() {
      return !document.hidden && this.isOnScreen && !this.field.closest("[inert]");
    }

    fit() {
      const aim = [Number(this.field.dataset.columns), Number(this.field.dataset.rows)];
      const most = this.field.dataset.growsTo?.split(" ").map(Number);
      const room = [this.field.clientWidth, this.field.clientHeight].map((length) => length * devicePixelRatio);
      const fits = Math.max(1, Math.min(room[0] / aim[0], room[1] / aim[1]));
      const whole = most ? Math.round(fits) : Math.floor(fits);
      const isEven = most || whole / fits >= 1 - MOST_UNUSED;
      const fineness = most ? 1 : ([FINEST, 3, 2, 1].find((times) => (isEven ? whole % times === 0 : times <= whole)) ?? 1);
      this.size = most?.map((limit, side) => Math.max(1, Math.min(limit, Math.ceil(room[side] / whole)))) ?? aim;
      this.scale = (isEven ? whole : fits) / devicePixelRatio;
      for (const canvas of [this.canvas, this.draft]) [canvas.width, canvas.height] = this.size.map((length) => length * fineness);
      [this.canvas.style.width, this.canvas.style.height] = this.size.map((length) => `${length * this.scale}px`);
      this.draw();
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Stamp[]} stamps
     * @param {number} times
     */
    stamp(canvas, stamps, times) {
      const context = contextOf(canvas, canvas === this.ground);
      if (!context) return;
      context.imageSmoothingEnabled = false;
      for (const [sheet, part, at, mirrored] of stamps) {
        const [[x, y], width] = [at.map((place) => Math.round(place * times)), part[2] * times];
        if (mirrored) context.setTransform(-1, 0, 0, 1, 2 * x + width, 0);
        context.drawImage(this.sheets[sheet], ...part, x, y, width, part[3] * times);
        if (mirrored) context.resetTransform();
      }
    }

    draw() {
      this.stamp(this.draft, this.stamps, this.canvas.width / this.size[0]);
      if (this.draft !== this.canvas) contextOf(this.canvas, false)?.drawImage(this.draft, 0, 0);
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
      if (id === this.steering) this.touches.push({ drag: [(x - finger.x) / this.scale, (y - finger.y) / this.scale] });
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
      this.field.parentElement?.addEventListener("pointerdown", ({ button, target, pointerId, clientX: x, clientY: y }) => {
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
        if (!this.isInSight || isShortcut || !this.field.dataset.keys?.split(" ").includes(key)) return;
        event.preventDefault();
        if (!this.held.has(key)) this.touches.push({ key });
        this.held.add(key);
      }, { signal });
      addEventListener("keyup", (event) => this.held.delete(nameOf(event)), { signal });
      addEventListener("blur", () => this.held.clear(), { signal });
      document.addEventListener("visibilitychange", () => this.wake(), { signal });

      const sight = new IntersectionObserver((entries) => {
        this.isOnScreen = entries[entries.length - 1].isIntersecting;
        this.wake();
      });
      const [size, page] = [new ResizeObserver(() => this.fit()), new MutationObserver(() => this.wake())];
      sight.observe(this.canvas);
      size.observe(this.field);
      page.observe(document.body, { subtree: true, childList: true, attributeFilter: ["inert"] });
      signal.addEventListener("abort", () => [sight, size, page].forEach((observer) => observer.disconnect()));
    }

    /** Waits for the answer, or for the canvas to go, after which none will come. @param {Promise<Drawing>} answer */
    async hear(answer) {
      await new Promise((resolve) => {
        this.wake = () => this.canvas.isConnected || resolve(null);
        answer.then(({ stamps, ground }) => {
          if (ground) {
            [this.ground.width, this.ground.height] = ground.size;
            this.stamp(this.ground, ground.stamps, 1);
          }
          resolve((this.stamps = stamps));
        });
      });
    }

    /** @param {Line} line */
    async play(line) {
      /** @type {number | null} */
      let last = null;
      while (this.canvas.isConnected) {
        if (!this.isInSight) {
          [last, this.steering, this.touches] = [null, null, ["lift"]];
          this.fingers.clear();
          await new Promise((resolve) => (this.wake = () => resolve(null)));
          continue;
        }
        const now = await nextFrame(last);
        if (!this.canvas.isConnected) return;
        const touches = this.touches.splice(0);
        const pressed = touches.flatMap((touch) => (typeof touch === "object" && "key" in touch ? [touch.key] : []));
        const stepping = [...this.stepping].filter(([, until]) => now < until).map(([key]) => key);
        const keys = [...new Set([...this.held, ...pressed, ...stepping, ...[...this.thumbs.values()].map((button) => button.dataset.holds)])];
        const milliseconds = now - (last ?? now);
        await this.hear(line.ask({ milliseconds, size: this.size, touches, keys, prefers_stillness: stillness.matches }));
        last = now;
        this.draw();
      }
    }
  }

  /**
   * With no graphics card, WebKit gives a canvas hundreds of frames a second. Those are held to sixty.
   * @param {number | null} last
   * @returns {Promise<number>} Its time.
   */
  async function nextFrame(last) {
    /** @type {number} */
    const now = await new Promise(requestAnimationFrame);
    if (last === null || now - last >= QUICKEST_SCREEN) return now;
    await new Promise((resolve) => setTimeout(resolve, last + 1000 / 60 - performance.now()));
    return performance.now();
  }

  addEventListener("play-canvas", async (event) => {
    const line = /** @type {CustomEvent<Line>} */ (event).detail;
    const canvas = document.querySelector(".playfield canvas");
    if (!(canvas instanceof HTMLCanvasElement) || !canvas.parentElement) return line.end();
    const [playfield, listening] = [new Playfield(canvas.parentElement, canvas), new AbortController()];
    playfield.listen(listening.signal);
    playfield.fit();
    await Promise.allSettled([...playfield.field.querySelectorAll("img")].map((sheet) => sheet.decode()));
    await playfield.play(line);
    listening.abort();
    line.end();
  });
})();
