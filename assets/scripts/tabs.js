// Tells the app which tab a finger has landed on, so that it reads that tab's figures while the finger is down.
addEventListener("pointerdown", ({ target }) => {
  const tab = target instanceof Element && target.closest("[data-tab]")?.getAttribute("data-tab");
  if (tab) dispatchEvent(new CustomEvent("to-app", { detail: { type: "reach", tab } }));
});
