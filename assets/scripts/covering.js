// Makes a page inert while a dialog covers it. That restyles the whole page, so it waits until the dialog is painted.
// Its file's name comes before focus.js, which needs an uncovered page to take the focus at once.
(() => {
  "use strict";

  /** In milliseconds after a frame begins. */
  const ONCE_PAINTED = 80;

  function cover() {
    for (const page of document.querySelectorAll("[data-covered]:not([inert])")) page.setAttribute("inert", "");
  }

  new MutationObserver((changes) => {
    for (const { type, target } of changes) {
      if (type === "attributes" && target instanceof HTMLElement && !target.dataset.covered) target.inert = false;
    }
    if (document.querySelector("[data-covered]:not([inert])")) requestAnimationFrame(() => setTimeout(cover, ONCE_PAINTED));
  }).observe(document.documentElement, { childList: true, subtree: true, attributeFilter: ["data-covered"] });
})();
