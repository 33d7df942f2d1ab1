// Tells the styles how much room the notices take, and what lies below them, so that they cover nothing.
// A notice leaves by itself, perhaps as a finger comes down, so its leaving must move no control.
(() => {
  "use strict";

  const PARTS = [".notices", ".dock", ".tabs"];

  /** @type {(Element | null)[]} */
  let watched = [];
  /** @type {Element | null} */
  let list = null;
  /** @type {Element | null} */
  let dialog = null;

  const sizes = new ResizeObserver(measure);

  /**
   * At its end, a list that grows would pull its rows down. It gets as much blank space below them instead.
   * @param {HTMLElement} list
   * @param {number} growth
   */
  function holdRows(list, growth) {
    const rowsEnd = list.scrollHeight - (parseFloat(list.style.paddingBottom) || 0);
    const blank = list.scrollTop > 0 ? list.scrollTop + list.clientHeight + growth - rowsEnd : 0;
    list.style.paddingBottom = `${Math.max(0, blank)}px`;
  }

  function measure() {
    const [notices] = watched;
    // With no notice, and no room to give back, a new screen is painted sooner unmeasured.
    if (!notices?.textContent && !(list instanceof HTMLElement && parseFloat(list.style.marginBottom))) return;
    // Above a dialog, the room that they took stays until it closes.
    if (dialog && notices instanceof HTMLElement) notices.style.minHeight = `${notices.getBoundingClientRect().height}px`;
    const frame = list?.closest(".page");
    if (!(notices instanceof HTMLElement) || !(list instanceof HTMLElement) || !frame) return;
    const room = notices.matches(".docked") ? notices.offsetHeight : 0;
    const growth = (parseFloat(list.style.marginBottom) || 0) - room;
    if (growth !== 0) holdRows(list, growth);
    // Not on the root, where each change would restyle every row.
    list.style.marginBottom = `${room}px`;
    const [own, page] = [list, frame].map((element) => element.getBoundingClientRect());
    notices.style.setProperty("--below", `${page.bottom - own.bottom - room}px`);
    notices.style.setProperty("--beside", `${page.width - own.width}px`);
  }

  function giveRoomBack() {
    const [notices] = watched;
    if (!(notices instanceof HTMLElement)) return;
    notices.style.minHeight = "";
    // This measures them again.
    sizes.unobserve(notices);
    sizes.observe(notices);
  }

  // The keyboard, or a turn of the phone, moves everything anyway and leaves little room.
  visualViewport?.addEventListener("resize", giveRoomBack);

  // A sheet that opens or closes moves the notices.
  new MutationObserver(measure).observe(document.documentElement, { subtree: true, attributeFilter: ["inert"] });

  addEventListener("screen-changed", () => {
    const top = document.querySelector("[role=dialog]");
    if (top !== dialog) giveRoomBack();
    dialog = top;
    const [parts, newList] = [PARTS.map((part) => document.querySelector(part)), document.querySelector(".tab-page.shown > .scroll")];
    if (newList === list && parts.every((part, index) => part === watched[index])) return;
    [watched, list] = [parts, newList];
    sizes.disconnect();
    for (const part of parts) if (part) sizes.observe(part);
  });
})();
