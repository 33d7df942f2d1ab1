// Tells the styles how tall the add bar is with its chips, so that a toast covers none of them.
(() => {
  "use strict";

  /** @type {Element | null} */
  let watched = null;

  const sizes = new ResizeObserver(() => {
    if (watched) document.documentElement.style.setProperty("--dock-height", `${watched.clientHeight}px`);
  });

  new MutationObserver(() => {
    if (watched?.isConnected) return;
    sizes.disconnect();
    watched = document.querySelector(".dock");
    document.documentElement.classList.toggle("undocked", !watched);
    if (watched) sizes.observe(watched);
  }).observe(document.documentElement, { childList: true, subtree: true });
})();
