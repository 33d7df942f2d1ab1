// Asks the app for the rows of a long list that are near the screen, and sizes the gaps that stand in for the others.
// Its file's name comes before focus.js, which scrolls to a new row and needs the gaps to be right by then.
(() => {
  "use strict";

  const SCROLLER = ".tab-page.shown > .scroll";
  const ROWS = ".row, .group-heading";
  /** In pixels: how far beyond the screen rows are drawn, and the height of one that has not been measured. */
  const AHEAD = 450;
  const USUAL_HEIGHT = 56;
  /** In pixels: a row in a long list, and the least that a page has above its rows. */
  const [LEAST_HEIGHT, ABOVE_ROWS] = [50, 80];
  /** In pixels: the rows are looked at again once the list has scrolled this far. */
  const STEP = 100;
  /** While the list scrolls, this many more rows are asked for at once, since each change costs a slow phone a frame or two. */
  const BATCH = 20;
  /** So many rows beyond those near the screen may stay. */
  const MOST_SPARE = 40;
  /** A list that is drawn to its end shows this many new rows without being asked. */
  const ROOM = 12;
  /** A page with no more rows than this is drawn whole. */
  const FEW = 60;
  /** In milliseconds. A list that has not scrolled for this long is at rest. */
  const REST = 200;

  /** @typedef {{heights: number[], asked: string}} Memory */
  /** @typedef {{heights: number[], element: HTMLElement, first: number, count: number, rows: Element[], memory: Memory}} List */

  /** @type {WeakMap<Element, Memory>} */
  const memories = new WeakMap();
  /** @type {WeakMap<Element, number>} */
  let screenfuls = new WeakMap();
  /** @type {List[]} */
  let all = [];
  let isDue = false;
  /** Whether the rows are as they were last measured. */
  let areKnown = false;
  let scrolledAt = -Infinity;
  let awaitsRest = false;
  let lastTop = 0;
  let followedTop = 0;
  /** @type {{list: number, index: number} | null} A row to scroll near to, so that it gets drawn. */
  let sought = null;

  const isScrolling = () => performance.now() - scrolledAt < REST;

  /** @returns {List[]} */
  function lists() {
    return [...document.getElementsByClassName("drawn-rows")].filter((element) => element instanceof HTMLElement).map((element) => {
      const memory = memories.get(element) ?? { heights: [], asked: "" };
      memories.set(element, memory);
      const [first, count] = [Number(element.dataset.first), Number(element.dataset.count)];
      return { heights: memory.heights, memory, element, first, count, rows: [...element.querySelectorAll(ROWS)] };
    });
  }

  /**
   * @param {number[]} heights
   * @param {number} from
   * @param {number} to
   */
  function heightOf(heights, from, to) {
    let height = 0;
    for (let index = from; index < to; index += 1) height += heights[index] ?? USUAL_HEIGHT;
    return height;
  }

  /** @param {List} list */
  function sizeGaps({ element, heights, first, count, rows }) {
    /** @type {[Element | null, number, number][]} */
    const gaps = [[element.firstElementChild, 0, first], [element.lastElementChild, first + rows.length, count]];
    for (const [gap, from, to] of gaps) {
      if (gap instanceof HTMLElement) gap.style.height = `${heightOf(heights, from, to)}px`;
    }
  }

  /**
   * @param {List} list
   * @param {number} viewTop
   * @returns {number} How much taller than was thought the new rows above the screen are.
   */
  function measure({ element, heights, first, rows }, viewTop) {
    const isSorting = element.querySelector(".sorting") !== null;
    const shift = (/** @type {Element} */ row) => (isSorting ? new DOMMatrix(getComputedStyle(row).transform).m42 : 0);
    const topOf = (/** @type {Element} */ row) => row.getBoundingClientRect().top - shift(row);
    const keepsOld = isScrolling();
    let error = 0;
    /** @type {number | undefined} */
    let bottom;
    rows.forEach((row, index) => {
      const [isNew, known] = [heights[first + index] === undefined, bottom];
      bottom = undefined;
      if (!isNew && keepsOld) return;
      const top = known ?? topOf(row);
      bottom = topOf(rows[index + 1] ?? element.lastElementChild);
      if (isNew && top + USUAL_HEIGHT - error < viewTop) error += bottom - top - USUAL_HEIGHT;
      heights[first + index] = bottom - top;
    });
    return error;
  }

  /**
   * @param {List} list
   * @param {DOMRect} view
   * @returns {[number, number]} The first row to draw, and the one after the last.
   */
  function near({ element, heights, first, count, rows }, view) {
    const [end, more] = [first + rows.length, isScrolling() ? BATCH : 0];
    let [from, to, top] = [0, 0, element.getBoundingClientRect().top];
    for (; to < count && top < view.bottom + AHEAD; to += 1) {
      top += heights[to] ?? USUAL_HEIGHT;
      if (top < view.top - AHEAD) from = to + 1;
    }
    const areDrawn = from < to && first <= from && to <= end;
    if (areDrawn && rows.length <= to - from + MOST_SPARE) return [first, end];
    if (from < to) [from, to] = from < first ? [Math.max(0, from - more), to] : [from, to + more];
    // A row that is being dragged must stay, and so must all between it and the screen.
    return element.querySelector(".sorting") ? [Math.min(from, first), Math.max(to, end)] : [from, to];
  }

  /**
   * @param {List} list
   * @param {[number, number]} range
   */
  function ask({ element, memory, first, count, rows }, [from, to]) {
    const wish = `${from} ${Math.min(to, count)}`;
    const request = `${first} ${first + rows.length}` === wish ? "" : `${wish} of ${count} from ${first} ${rows.length}`;
    if (request && request !== memory.asked) {
      const detail = { type: "rows", list: Number(element.dataset.rows), from, to: to < count ? to : count + ROOM };
      dispatchEvent(new CustomEvent("to-app", { detail }));
    }
    memory.asked = request;
  }

  /** A screen reader would count only the rows that are drawn. @param {List} list */
  function number({ element }) {
    for (const group of element.querySelectorAll("ul")) {
      const [first, size] = [Number(group.dataset.first), group.dataset.count ?? null];
      [...group.children].forEach((row, index) => {
        const place = String(first + index + 1);
        if (row.ariaPosInSet !== place || row.ariaSetSize !== size) [row.ariaPosInSet, row.ariaSetSize] = [place, size];
      });
    }
  }

  /**
   * Measures the rows, and scrolls by as much as the new ones above the screen were misjudged.
   * @param {Element} scroller
   */
  function keepPlace(scroller) {
    const viewTop = scroller.getBoundingClientRect().top;
    const error = all.reduce((sum, list) => sum + measure(list, viewTop), 0);
    // At its end, a list that has become shorter has been moved by the engine already.
    const isAtTheEnd = scroller.scrollTop >= scroller.scrollHeight - scroller.clientHeight - 1;
    if (error !== 0) scroller.scrollTop = Math.max(scroller.scrollTop, isAtTheEnd ? lastTop : 0) + error;
  }

  /** @param {Element} scroller */
  function seek(scroller) {
    const list = all.find(({ element }) => Number(element.dataset.rows) === sought?.list);
    if (!sought || !list) return;
    const [{ element, heights, first, rows }, { index }] = [list, sought];
    sought = null;
    if (index >= first && index < first + rows.length) return;
    const bottom = element.getBoundingClientRect().top + heightOf(heights, 0, index + 1);
    scroller.scrollTop += bottom - scroller.getBoundingClientRect().bottom;
  }

  /**
   * The app draws no more than this at first, so that a new page is painted soon.
   * @param {Element} scroller
   * @param {DOMRect} view
   */
  function tellScreenful(scroller, view) {
    const rows = Math.max(1, Math.ceil((view.height - ABOVE_ROWS) / LEAST_HEIGHT));
    if (screenfuls.get(scroller) !== rows) dispatchEvent(new CustomEvent("to-app", { detail: { type: "screenful", rows } }));
    screenfuls.set(scroller, rows);
  }

  function follow() {
    isDue = false;
    const scroller = all[0]?.element.closest(SCROLLER);
    if (!(scroller instanceof HTMLElement)) return;
    if (!areKnown) keepPlace(scroller);
    seek(scroller);
    const view = scroller.getBoundingClientRect();
    followedTop = lastTop = scroller.scrollTop;
    const areFew = all.reduce((sum, { count }) => sum + count, 0) <= FEW;
    for (const list of all) ask(list, areFew ? [0, list.count] : near(list, view));
    if (areKnown) return;
    areKnown = true;
    // When all its rows are replaced, Chromium holds on to the list's top instead, and then scrolls away with it.
    scroller.style.overflowAnchor = areFew ? "" : "none";
    tellScreenful(scroller, view);
    if (!isScrolling()) all.forEach(number);
    else if (!awaitsRest) followAtRest();
  }

  /** While the list scrolls, only its new rows are measured, and none is numbered. */
  function followAtRest() {
    awaitsRest = isScrolling();
    if (awaitsRest) setTimeout(followAtRest, REST);
    else followAnew();
  }

  function followSoon() {
    if (!isDue) requestAnimationFrame(follow);
    isDue = true;
  }

  function followAnew() {
    areKnown = false;
    if (all.length > 0) followSoon();
  }

  addEventListener("scroll", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(".scroll")) return;
    scrolledAt = performance.now();
    if (areKnown) lastTop = target.scrollTop;
    if (Math.abs(lastTop - followedTop) >= STEP) followSoon();
  }, { capture: true, passive: true });
  addEventListener("resize", followAnew);
  addEventListener("seek-row", (event) => {
    sought = /** @type {CustomEvent<{list: number, index: number}>} */ (event).detail;
    followSoon();
  });
  // The first page can be drawn before the app listens, and then it has heard no request.
  addEventListener("app-listens", () => {
    all = lists();
    for (const { memory } of all) memory.asked = "";
    screenfuls = new WeakMap();
    followAnew();
  });
  addEventListener("page-changed", () => {
    all = lists();
    // Before any layout, in which a list that was too short for a moment would lose its place.
    all.forEach(sizeGaps);
    // At once, since a finger may land before the next frame.
    const scroller = all.find(({ heights, first, rows }) => first > 0 && rows.length > 0 && heights[first] === undefined)?.element.closest(SCROLLER);
    if (scroller) keepPlace(scroller);
    // A sheet is painted first.
    if (!all[0]?.element.closest("[data-covered]:not([inert])")) followAnew();
  });
  addEventListener("page-covered", followAnew);
})();
