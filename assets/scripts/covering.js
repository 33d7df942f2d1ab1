// Makes a page inert while a dialog covers it. That restyles the whole page, so it waits until the dialog is painted.
// `page-covered` then tells the scripts whose work has waited too.
(() => {
  "use strict";

  /** In milliseconds after a frame begins. */
  const ONCE_PAINTED = 80;

  /** @type {Set<Element>} */
  const inertPages = new Set();

  function cover() {
    for (const page of document.querySelectorAll("[data-covered]:not([inert])")) {
      page.setAttribute("inert", "");
      inertPages.add(page);
      dispatchEvent(new Event("page-covered"));
    }
  }

  addEventListener("screen-changed", () => {
    // At once, since focus.js gives the page the focus next.
    for (const page of inertPages) {
      if (page.isConnected && page.hasAttribute("data-covered")) continue;
      page.removeAttribute("inert");
      inertPages.delete(page);
    }
    if (document.querySelector("[data-covered]:not([inert])")) requestAnimationFrame(() => setTimeout(cover, ONCE_PAINTED));
  });
})();
