// Shows a tick or an untick in the frame of its tap. The app's own answer can come no sooner than the next frame.
(() => {
  "use strict";

  /** In milliseconds. A tick that was refused at once never changes the ring. */
  const LONGEST = 1000;

  addEventListener("click", ({ target }) => {
    const check = target instanceof Element ? target.closest("[data-flips]") : null;
    if (!check || check.classList.contains("flipped")) return;
    const [answer, timer] = [new MutationObserver(end), setTimeout(end, LONGEST)];
    function end() {
      answer.disconnect();
      clearTimeout(timer);
      check?.classList.remove("flipped");
    }
    answer.observe(check, { attributeFilter: ["aria-checked"] });
    check.classList.add("flipped");
  });
})();
