// Runs in the page. It times the frames of a scroll or a drag.
/* global dioxus */
(() => {
  "use strict";

  /** @type {(line: string) => void} */
  // @ts-expect-error The page's evaluator provides it.
  const send = (line) => dioxus.send(line);

  let moved = 0;
  function countFrames() {
    const isCounting = moved > 0;
    moved = performance.now();
    if (isCounting) return;
    /** @type {number[]} */
    const times = [];
    requestAnimationFrame(function frame() {
      times.push(performance.now());
      if (performance.now() - moved < 300) return void requestAnimationFrame(frame);
      moved = 0;
      send(times.slice(1).map((time, index) => `frame ${time - times[index]}`).join("\n"));
      send(`scrolled ${document.querySelector(".scroll")?.scrollTop}`);
      send(`lifted ${document.querySelectorAll(".lifted").length}`);
      const grip = document.elementFromPoint(195, 300)?.closest(".row")?.querySelector(".grip")?.getBoundingClientRect();
      if (grip) send(`grip ${grip.top + grip.height / 2}`);
    });
  }
  addEventListener("wheel", countFrames, { passive: true });
  addEventListener("pointermove", (event) => event.buttons && countFrames());
})();
