// Keeps a story's newest answer in view, and finds the marks on its map that no font can draw.
(() => {
  "use strict";

  /** @type {Element | null} */
  let log = null;
  /** @type {string | undefined} */
  let turn;
  /** Until the reader scrolls, the log keeps its place as the buttons below it come and go. */
  let follows = true;

  /**
   * To the end, unless that would pass the start of the answer.
   * @param {ScrollBehavior} behavior
   */
  function follow(behavior) {
    const newest = log?.querySelector("[data-newest]");
    if (!follows || !log || !(newest instanceof HTMLElement)) return;
    const before = newest.previousElementSibling;
    const start = before instanceof HTMLElement && before.matches(".said") ? before : newest;
    log.scrollTo({ top: Math.min(start.offsetTop - 4, log.scrollHeight - log.clientHeight), behavior });
  }

  const sizes = new ResizeObserver(() => follow("instant"));

  function followNewTurn() {
    const found = document.querySelector(".log");
    if (!(found instanceof HTMLElement) || (found === log && found.dataset.turn === turn)) return;
    const glides = found === log && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (found !== log) {
      sizes.disconnect();
      sizes.observe(found);
    }
    [log, turn, follows] = [found, found.dataset.turn, true];
    follow(glides ? "smooth" : "instant");
  }

  for (const gesture of ["wheel", "touchmove"]) {
    addEventListener(gesture, ({ target }) => {
      if (target instanceof Node && log?.contains(target)) follows = false;
    }, { passive: true });
  }

  /**
   * @param {string} glyph
   * @returns {string} Its pixels.
   */
  function drawn(glyph) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 24, height: 24 });
    const pen = canvas.getContext("2d");
    if (!pen) return glyph;
    pen.font = "16px sans-serif";
    pen.fillText(glyph, 2, 18);
    return pen.getImageData(0, 0, 24, 24).data.join();
  }

  function findMissingGlyphs() {
    for (const mark of document.querySelectorAll(".mark:not([data-drawn])")) {
      const picture = drawn(mark.textContent ?? "");
      // No font has U+10FFFF, so it shows what a missing glyph looks like.
      mark.setAttribute("data-drawn", String(picture !== drawn("\u{10FFFF}") && picture !== drawn(" ")));
    }
  }

  addEventListener("screen-changed", () => {
    followNewTurn();
    findMissingGlyphs();
  });
})();
