// Moves the focus into a dialog, holds it there and brings it back, keeps it on a row that moves, and scrolls to what is new.
(() => {
  "use strict";

  const CONTROLS = "button, input, select, textarea";

  /** @type {HTMLElement | null} */
  let lastOnPage = null;
  /** @type {HTMLElement | null} The control in use, if it moves what it is part of, which drops the focus. */
  let mover = null;
  /** @type {Element | null} */
  let dialog = null;
  /** @type {Element | null} */
  let screen = null;
  /** @type {Map<string | null, string | null>} The button last used in each dialog that has led to another, by their names. */
  const lastInDialog = new Map();
  /** @type {string | null} The selector of a row to scroll to, once it is drawn. */
  let awaitedRow = null;
  /** @type {string | null} The id of a field to give the focus, once it is drawn and uncovered. */
  let awaitedField = null;

  /** @param {EventTarget | null} control */
  function remember(control) {
    mover = control instanceof HTMLElement && control.matches(".grip, .move-buttons button") ? control : null;
    if (control instanceof HTMLElement && control.closest(".page")) lastOnPage = control;
    if (control instanceof HTMLButtonElement && dialog?.contains(control)) lastInDialog.set(nameOf(dialog), nameOf(control));
  }

  addEventListener("focusin", ({ target }) => remember(target));
  // A screen reader presses a button without giving it the focus.
  addEventListener("click", ({ target }) => remember(target instanceof Element ? target.closest("button") : null), true);

  // Left to itself, Tab would leave the web view after a dialog's last control.
  addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || !dialog) return;
    const isReachable = (/** @type {Element} */ control) => !control.matches(":disabled, [inert] *, [data-covered] *") && control.getClientRects().length > 0;
    const controls = [...document.querySelectorAll(CONTROLS)].filter(isReachable);
    if (event.shiftKey) controls.reverse();
    const isAtTheEnd = document.activeElement === controls[controls.length - 1] || (event.shiftKey && document.activeElement === dialog);
    if (!isAtTheEnd || !(controls[0] instanceof HTMLElement)) return;
    event.preventDefault();
    controls[0].focus();
  });

  /**
   * What it is known by when it is drawn anew. One whose words change has an id.
   * @param {Element} element
   * @returns {string | null}
   */
  function nameOf(element) {
    return element.id || (element.getAttribute("aria-label") ?? element.textContent);
  }

  // A tap on nothing gives the focus up on purpose.
  addEventListener("pointerdown", () => {
    if (!dialog) lastOnPage = null;
  });

  // A finger needs no ring round the focus, which an engine may draw once a script has moved it.
  addEventListener("pointerdown", ({ pointerType }) => document.documentElement.classList.toggle("by-touch", pointerType === "touch"));
  addEventListener("keydown", ({ key }) => key === "Tab" && document.documentElement.classList.remove("by-touch"));

  function moveFocus() {
    const top = document.querySelector("[role=dialog]");
    const main = document.querySelector("main");
    const isLost = !document.activeElement || document.activeElement.matches("body, .unshown *");
    if (top instanceof HTMLElement && top !== dialog) {
      const name = lastInDialog.get(nameOf(top));
      const opener = name ? [...top.querySelectorAll("button")].find((button) => nameOf(button) === name) : null;
      const wanted = opener ?? top.querySelector("[data-focus]");
      if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: !opener });
      // A finger does not need the focus before the dialog is painted.
      else if (!document.querySelector(".by-touch [data-covered]:not([inert])")) top.focus({ preventScroll: true });
    } else if (top instanceof HTMLElement && isLost) {
      if (mover && top.contains(mover)) mover.focus();
      else top.focus({ preventScroll: true });
    } else if (!top && isLost && lastOnPage?.isConnected && !lastOnPage.closest(".unshown")) {
      // Returning to a text field would bring up a phone's keyboard unasked.
      if (!(lastOnPage instanceof HTMLInputElement)) lastOnPage.focus();
    } else if (!top && isLost && main && screen && main !== screen) {
      // The control that led here has gone with its screen, so a screen reader begins at the top of this one.
      main.tabIndex = -1;
      main.focus({ preventScroll: true });
    }
    // Between one dialog and the next, the page stays covered.
    if (!top && !document.querySelector("[data-covered]")) lastInDialog.clear();
    [dialog, screen] = [top, main];
  }

  /** With a keyboard at hand, a field that asks for it is ready to type in. On a phone that would cover the page. */
  function offerField() {
    const field = document.querySelector("[data-select], .welcome [data-focus]");
    if (!(field instanceof HTMLInputElement)) return;
    delete field.dataset.select;
    delete field.dataset.focus;
    if (navigator.maxTouchPoints === 0 || document.activeElement?.matches(".stand-in")) {
      field.focus();
      field.select();
    }
  }

  /** The user has just asked for this field, so it may bring up the keyboard. */
  function takeFocus() {
    const awaited = awaitedField ? document.querySelector(`#${awaitedField}:not([data-covered] *, .unshown *)`) : null;
    if (awaited) awaitedField = null;
    const field = awaited ?? document.querySelector("[data-take-focus]:not(.unshown *)");
    field?.removeAttribute("data-take-focus");
    if (field instanceof HTMLElement) field.focus();
  }

  function reveal() {
    const element = document.querySelector(`:is(${awaitedRow ? `${awaitedRow}, ` : ""}[data-reveal]):not(.unshown *)`);
    if (!element) return;
    awaitedRow = null;
    element.removeAttribute("data-reveal");
    element.scrollIntoView({ block: "nearest" });
  }

  addEventListener("reveal-row", (event) => {
    awaitedRow = `[data-task="${Number(/** @type {CustomEvent<number>} */ (event).detail)}"]`;
    reveal();
  });

  addEventListener("focus-field", (event) => {
    awaitedField = /** @type {CustomEvent<string>} */ (event).detail;
    takeFocus();
  });

  addEventListener("page-covered", () => {
    if (dialog instanceof HTMLElement && !dialog.contains(document.activeElement)) dialog.focus({ preventScroll: true });
  });

  addEventListener("scroll-to-top", () => document.querySelector(".scroll")?.scrollTo(0, 0));

  addEventListener("page-changed", () => {
    moveFocus();
    offerField();
    takeFocus();
    reveal();
  });
})();
