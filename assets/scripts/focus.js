// Moves the focus into a dialog and back, keeps it on a row that moves, and scrolls to what is new.
(() => {
  "use strict";

  /** @type {HTMLElement | null} */
  let lastOnPage = null;
  /** @type {Element | null} */
  let dialog = null;
  /** @type {string | null} The selector of a row to scroll to, once it is drawn. */
  let awaitedRow = null;

  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.closest(".page")) lastOnPage = target;
  });

  // A tap on nothing gives the focus up on purpose.
  addEventListener("pointerdown", () => {
    if (!dialog) lastOnPage = null;
  });

  function moveFocus() {
    const top = document.querySelector("[role=dialog]");
    const isLost = !document.activeElement || document.activeElement === document.body;
    if (top instanceof HTMLElement && top !== dialog) {
      const wanted = top.querySelector("[data-focus]");
      (wanted instanceof HTMLElement ? wanted : top).focus({ preventScroll: true });
    } else if (top instanceof HTMLElement && isLost) {
      top.focus({ preventScroll: true });
    } else if (!top && isLost && lastOnPage?.isConnected) {
      // Returning to a text field would bring up a phone's keyboard unasked.
      if (!(lastOnPage instanceof HTMLInputElement)) lastOnPage.focus();
    }
    dialog = top;
  }

  /** With a keyboard at hand, a field that asks for it is ready to type in. On a phone that would cover the page. */
  function offerField() {
    const field = document.querySelector("[data-select], .welcome [data-focus]");
    if (!(field instanceof HTMLInputElement)) return;
    delete field.dataset.select;
    delete field.dataset.focus;
    if (navigator.maxTouchPoints === 0) {
      field.focus();
      field.select();
    }
  }

  function reveal() {
    const element = document.querySelector(awaitedRow ? `${awaitedRow}, [data-reveal]` : "[data-reveal]");
    if (!element) return;
    awaitedRow = null;
    element.removeAttribute("data-reveal");
    element.scrollIntoView({ block: "nearest" });
  }

  addEventListener("reveal-row", (event) => {
    awaitedRow = `[data-task="${Number(/** @type {CustomEvent<number>} */ (event).detail)}"]`;
    reveal();
  });

  new MutationObserver(() => {
    moveFocus();
    offerField();
    reveal();
  }).observe(document.documentElement, { childList: true, subtree: true });
})();
