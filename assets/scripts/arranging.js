// Drags the pieces on the camp's page, and scrolls the camp sideways to the one that is picked.
(() => {
  "use strict";

  /** In pixels. */
  const SLOP = 6;
  /** A column nearer than this to the edge of what shows is scrolled to the middle. */
  const MARGIN = 24;

  /** @type {{id: number, x: number, y: number, piece: HTMLElement, ground: HTMLElement, from: number[], by: number[], hasMoved: boolean} | null} */
  let drag = null;

  /**
   * @param {Element} element
   * @param {string} name
   */
  function variable(element, name) {
    return parseFloat(getComputedStyle(element).getPropertyValue(name));
  }

  /** @param {number[]} by */
  function show(by) {
    if (!drag) return;
    drag.by = by;
    drag.piece.style.setProperty("--x", String(drag.from[0] + by[0]));
    drag.piece.style.setProperty("--y", String(drag.from[1] + by[1]));
  }

  addEventListener("pointerdown", (event) => {
    const piece = event.target instanceof Element ? event.target.closest("[data-piece]") : null;
    if (drag || event.button !== 0 || !(piece instanceof HTMLElement) || !piece.parentElement) return;
    const from = [variable(piece, "--x"), variable(piece, "--y")];
    drag = { id: event.pointerId, x: event.clientX, y: event.clientY, piece, ground: piece.parentElement, from, by: [0, 0], hasMoved: false };
  });

  addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId) return;
    const moved = [event.clientX - drag.x, event.clientY - drag.y];
    drag.hasMoved ||= Math.hypot(...moved) > SLOP;
    if (!drag.hasMoved) return;
    const { from, ground } = drag;
    const [scale, bounds] = [variable(ground, "--px"), JSON.parse(ground.dataset.bounds ?? "[]")];
    show(moved.map((pixels, axis) => Math.min(Math.max(from[axis] + Math.round(pixels / scale), bounds[2 * axis]), bounds[2 * axis + 1]) - from[axis]));
  });

  addEventListener("pointerup", (event) => {
    if (drag?.id !== event.pointerId) return;
    const detail = { type: "arrange", piece: JSON.parse(drag.piece.dataset.piece ?? "null"), by: drag.by };
    dispatchEvent(new CustomEvent("to-app", { detail }));
    drag = null;
  });

  addEventListener("pointercancel", (event) => {
    if (drag?.id !== event.pointerId) return;
    show([0, 0]);
    drag = null;
  });

  addEventListener("show-camp-column", (event) => {
    const pan = document.querySelector(".camp-pan");
    if (!pan) return;
    const x = /** @type {CustomEvent<number>} */ (event).detail * variable(pan, "--px");
    if (x < pan.scrollLeft + MARGIN || x > pan.scrollLeft + pan.clientWidth - MARGIN || !pan.hasAttribute("data-shown")) pan.scrollLeft = x - pan.clientWidth / 2;
    pan.toggleAttribute("data-shown", true);
  });
})();
