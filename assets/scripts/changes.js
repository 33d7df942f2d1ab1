// Tells the other scripts that the app has changed the page. `page-changed` comes after each change.
// `screen-changed` comes before it, unless only a list's rows have changed, as they do all the time while it scrolls.
new MutationObserver((changes) => {
  const isInRows = changes.every(({ target }) => target instanceof Element && target.closest(".drawn-rows"));
  if (!isInRows) dispatchEvent(new Event("screen-changed"));
  dispatchEvent(new Event("page-changed"));
}).observe(document.documentElement, { childList: true, subtree: true, attributeFilter: ["data-covered", "data-first", "data-count"] });
