// Drags a row, a list or a step by its grip. The finger is followed here, and the app hears only where the row was dropped.
(() => {
  "use strict";

  /** A press that moves less than this, in pixels, is a tap. */
  const SLOP = 6;
  /** A finger that is off sooner than this, in milliseconds, is scrolling. */
  const SETTLING = 180;
  /** How near the list's top or bottom the pointer starts it scrolling, in pixels. */
  const EDGE = 56;
  /** A task that is dragged this far sideways, in pixels, goes under the row above it or comes out. */
  const NESTING = 40;
  /** At the very edge, in pixels a millisecond. */
  const TOP_SPEED = 0.9;

  /**
   * @typedef {object} Drag
   * @property {number} pointer
   * @property {number} holdsFrom The time from which the pointer has hold of the row.
   * @property {HTMLElement} row
   * @property {HTMLElement} list
   * @property {HTMLElement} scroller
   * @property {{row: HTMLElement, top: number, height: number}[]} slots Empty until the press becomes a drag.
   * @property {number} from
   * @property {number} to
   * @property {number} startY In the scroller's content.
   * @property {number} y In the window.
   * @property {number} startX
   * @property {number} x
   */

  /** @type {Drag | null} */
  let drag = null;

  addEventListener("pointerdown", (event) => {
    const grip = event.target instanceof Element ? event.target.closest(".grip") : null;
    const row = grip?.parentElement;
    const list = row?.parentElement;
    const scroller = list?.closest(".scroll, .stack-body");
    if (drag || event.button !== 0 || !row || !list || !(scroller instanceof HTMLElement)) return;
    const from = [...list.children].indexOf(row);
    const y = event.clientY;
    const holdsFrom = event.timeStamp + (event.pointerType === "mouse" ? 0 : SETTLING);
    drag = { pointer: event.pointerId, holdsFrom, row, list, scroller, slots: [], from, to: from, startY: y + scroller.scrollTop, y, startX: event.clientX, x: event.clientX };
  });

  // Left to itself, WebKit looks through the whole list for text to select at each move of a pressed mouse.
  addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest(".row")) return;
    event.preventDefault();
    const quietly = { preventScroll: true, focusVisible: false };
    event.target.closest("button")?.focus(quietly);
  });

  addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    [drag.x, drag.y] = [event.clientX, event.clientY];
    const [across, down] = [Math.abs(drag.x - drag.startX), Math.abs(travel(drag))];
    if (drag.slots.length > 0 || Math.max(across, down) <= SLOP) return;
    // A list does not scroll sideways, so such a move needs no wait.
    if (across > 2 * down) drag.holdsFrom = 0;
    if (event.timeStamp < drag.holdsFrom) drag = null;
    else lift(drag);
  });

  /** @param {Event} event */
  function stopScrolling(event) {
    if (drag && event.timeStamp >= drag.holdsFrom && event.cancelable) event.preventDefault();
  }

  // It must be there before the touch begins, or the engine scrolls without asking. On the window, it would make
  // every scroll wait for the page.
  addEventListener("page-changed", () => {
    for (const grip of document.querySelectorAll(".grip")) grip.addEventListener("touchmove", stopScrolling, { passive: false });
  });

  addEventListener("pointerup", (event) => {
    if (drag?.pointer === event.pointerId) drop(drag, true);
  });

  addEventListener("pointercancel", (event) => {
    if (drag?.pointer === event.pointerId) drop(drag, false);
  });

  addEventListener("keydown", (event) => {
    if (drag && event.key === "Escape") {
      event.preventDefault();
      drop(drag, false);
    }
  }, { capture: true });

  /**
   * @param {Drag} current
   * @returns {number} How far the pointer has gone through the list.
   */
  function travel(current) {
    return current.y + current.scroller.scrollTop - current.startY;
  }

  /**
   * The grip is at the row's end, with little room beyond it, so a shorter way counts in that direction.
   * @param {Drag} current
   * @returns {number} 1 for a level in, -1 for a level out, or 0.
   */
  function shiftOf({ row, x, startX }) {
    const inwards = (x - startX) * (row.closest("[dir=rtl]") ? -1 : 1);
    return !row.dataset.task ? 0 : inwards >= NESTING / 2 ? 1 : inwards <= -NESTING ? -1 : 0;
  }

  /** A long list gains rows as it scrolls. @param {Drag} current */
  function measure(current) {
    const rows = [...current.list.children].filter((row) => row instanceof HTMLElement);
    const from = Math.max(rows.indexOf(current.row), 0);
    [current.from, current.to] = [from, current.to + from - current.from];
    current.slots = rows.map((row) => ({ row, top: row.offsetTop, height: row.offsetHeight }));
  }

  /** @param {Drag} current */
  function lift(current) {
    measure(current);
    dispatchEvent(new CustomEvent("claim-press", { detail: current.pointer }));
    current.row.classList.add("lifted");
    current.list.classList.add("sorting");
    let before = performance.now();
    requestAnimationFrame(function frame(now) {
      if (drag !== current) return;
      scrollAtEdges(current, Math.min(Math.max(now - before, 0), 100));
      follow(current);
      before = now;
      requestAnimationFrame(frame);
    });
  }

  /**
   * @param {Drag} current
   * @param {number} milliseconds
   */
  function scrollAtEdges({ scroller, list, y }, milliseconds) {
    const view = scroller.getBoundingClientRect();
    const top = Math.max(view.top, scroller.querySelector(".strip")?.getBoundingClientRect().bottom ?? 0);
    const bounds = list.getBoundingClientRect();
    const up = bounds.top < top ? top + EDGE - y : 0;
    const down = bounds.bottom > view.bottom ? y - (view.bottom - EDGE) : 0;
    /** @param {number} depth */
    const speed = (depth) => (Math.min(Math.max(depth, 0), EDGE) / EDGE) * TOP_SPEED;
    scroller.scrollTop += Math.round((speed(down) - speed(up)) * milliseconds);
  }

  /** @param {Drag} current */
  function follow(current) {
    if (current.list.childElementCount > current.slots.length) measure(current);
    const { slots, from, to: before } = current;
    const [own, first, last] = [slots[from], slots[0], slots[slots.length - 1]];
    const top = Math.min(Math.max(own.top + travel(current), first.top), last.top + last.height - own.height);
    const aside = shiftOf(current) === 0 ? 0 : Math.sign(current.x - current.startX) * 24;
    own.row.style.transform = `translate(${aside}px, ${top - own.top}px)`;

    // A neighbour gives way once the row's leading edge has passed its middle.
    let to = from;
    while (to > 0 && top < slots[to - 1].top + slots[to - 1].height / 2) to -= 1;
    while (to >= from && to < slots.length - 1 && top + own.height > slots[to + 1].top + slots[to + 1].height / 2) to += 1;
    current.to = to;

    for (let index = Math.min(before, to); index <= Math.max(before, to); index += 1) {
      const shift = index > from && index <= to ? -own.height : index < from && index >= to ? own.height : 0;
      if (index !== from) slots[index].row.style.transform = shift ? `translateY(${shift}px)` : "";
    }
  }

  /**
   * @param {Drag} current
   * @param {boolean} keeps Whether the row stays where it is, rather than going back.
   */
  function drop(current, keeps) {
    drag = null;
    if (current.slots.length === 0) return;
    follow(current);

    const watcher = new MutationObserver(settle);
    const timer = setTimeout(settle, 1000);
    function settle() {
      watcher.disconnect();
      clearTimeout(timer);
      current.list.classList.remove("sorting");
      current.row.classList.remove("lifted");
      for (const { row } of current.slots) row.style.transform = "";
    }

    const shift = shiftOf(current);
    if (keeps && (current.to !== current.from || shift !== 0)) {
      // The rows hold their places until the app has drawn the new order, so that none jumps back first.
      watcher.observe(current.list, { childList: true });
      if (current.to === current.from) settle();
      const { task, step, list } = current.row.dataset;
      const moved = step ? { type: "reorder", step: Number(step) } : list ? { type: "sort", list: Number(list) } : { type: "move", task: Number(task), shift };
      const detail = { ...moved, to: current.to + Number(current.list.dataset.first ?? 0) };
      dispatchEvent(new CustomEvent("to-app", { detail }));
    } else {
      settle();
    }
  }
})();
