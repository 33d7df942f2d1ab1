// Asks for the shortcut menu after a right click or a long press, wherever a page has one.
(() => {
  "use strict";

  /** A finger that has moved further than this, in pixels, has moved the lantern: it is steering, however long it then rests. */
  const SLOP = 3;
  const HOLD_MILLISECONDS = 600;

  /** @type {{x: number, y: number, timer: number} | null} */
  let press = null;

  /** @param {Event} event */
  function hasShortcuts({ target }) {
    return target instanceof Element && target.closest("[data-shortcuts]") !== null;
  }

  function end() {
    clearTimeout(press?.timer);
    press = null;
  }

  /** @param {MouseEvent} event */
  function open({ clientX, clientY }) {
    end();
    dispatchEvent(new CustomEvent("to-app", { detail: { type: "shortcuts", x: Math.round(clientX), y: Math.round(clientY) } }));
  }

  addEventListener("contextmenu", (event) => {
    if (!hasShortcuts(event)) return;
    event.preventDefault();
    // Android sends this for its own long press, even of a finger that has steered a little.
    if (press || !(event instanceof PointerEvent && event.pointerType === "touch")) open(event);
  }, { capture: true });

  addEventListener("pointerdown", (event) => {
    end();
    if (event.button !== 0 || !hasShortcuts(event)) return;
    press = { x: event.clientX, y: event.clientY, timer: setTimeout(() => open(event), HOLD_MILLISECONDS) };
  });

  addEventListener("pointermove", (event) => {
    if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP) end();
  });

  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
})();
