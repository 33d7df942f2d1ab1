// Runs a game's canvas: asks the app for each frame with what the player did, and draws the answer.
/* global PlayerInputs */
(() => {
  "use strict";

  /** In milliseconds a frame. */
  const QUICKEST_SCREEN = 7.5;
  /** In frames. Once a spare drawing has not been needed for this long, it is given up, since it delays what the player sees. */
  const CALM = 120;

  /** @typedef {[sheet: number, part: [number, number, number, number], at: [number, number], mirrored: boolean]} Stamp */
  /** @typedef {{stamps: Stamp[], ground: {size: [number, number], stamps: Stamp[]} | null}} Drawing */
  /** @typedef {{ask: (frame: object) => Promise<Drawing>, end: () => void}} Line */

  /** More of the canvas's pixels to one of the game's would cost time, and move nothing more smoothly. */
  const FINEST = 4;
  /** The share of its room that a field may give up, to have even pixels. */
  const MOST_UNUSED = 0.04;
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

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
      /** @type {Stamp[]} */
      this.stamps = [];
      /** @type {Drawing[]} The answers that wait for a frame. */
      this.drawings = [];
      /** How many answers have yet to come. */
      this.awaited = 0;
      this.inputs = new PlayerInputs(this);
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
      for (const [sheet, [left, top, width, height], at, mirrored] of stamps) {
        const [x, y] = [Math.round(at[0] * times), Math.round(at[1] * times)];
        if (mirrored) context.setTransform(-1, 0, 0, 1, 2 * x + width * times, 0);
        context.drawImage(this.sheets[sheet], left, top, width, height, x, y, width * times, height * times);
        if (mirrored) context.resetTransform();
      }
    }

    draw() {
      this.stamp(this.draft, this.stamps, this.canvas.width / this.size[0]);
      if (this.draft !== this.canvas) contextOf(this.canvas, false)?.drawImage(this.draft, 0, 0);
    }

    /** @param {AbortSignal} signal */
    listen(signal) {
      this.inputs.listen(signal);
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

    /** Shows the oldest `count` of the drawings that wait. @param {number} count */
    show(count) {
      const drawings = this.drawings.splice(0, count);
      for (const { stamps, ground } of drawings) {
        if (ground) {
          [this.ground.width, this.ground.height] = ground.size;
          this.stamp(this.ground, ground.stamps, 1);
        }
        this.stamps = stamps;
      }
      if (drawings.length > 0) this.draw();
    }

    /**
     * @param {Line} line
     * @param {number} now
     * @param {number} milliseconds Since the last time.
     */
    async ask(line, now, milliseconds) {
      this.awaited += 1;
      this.drawings.push(await line.ask({ milliseconds, size: this.size, ...this.inputs.take(now), prefers_stillness: stillness.matches }));
      this.awaited -= 1;
      if (!this.isInSight) this.show(Infinity);
    }

    /**
     * Each frame shows one drawing and asks for the next. After a late answer there is one to spare, which hides the next delay.
     * @param {Line} line
     */
    async play(line) {
      let [lastFrame, lastAsked] = /** @type {(number | null)[]} */ ([null, null]);
      let calm = 0;
      while (this.canvas.isConnected) {
        if (!this.isInSight) {
          [lastFrame, lastAsked] = [null, null];
          this.inputs.letGo();
          this.show(Infinity);
          await new Promise((resolve) => (this.wake = () => resolve(null)));
          continue;
        }
        const now = (lastFrame = await nextFrame(lastFrame));
        if (!this.canvas.isConnected) return;
        calm = this.drawings.length > 1 ? calm + 1 : 0;
        const ahead = this.awaited + Math.max(0, this.drawings.length - 1);
        if (ahead < 2 && calm < CALM) {
          this.ask(line, now, now - (lastAsked ?? now));
          lastAsked = now;
        }
        this.show(1);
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
