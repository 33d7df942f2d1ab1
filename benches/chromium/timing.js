// Runs in the page. It times an input until all that it changes on the screen is painted, and counts frames.
(() => {
  /** With no change for this long, in milliseconds, the app has answered. */
  const QUIET = 350;

  const afterPaint = (work) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = work;
    port2.postMessage(null);
  });

  function isOnScreen(node) {
    if (node instanceof Comment) return false;
    const element = node instanceof Element ? node : node.parentElement;
    const box = element?.getBoundingClientRect();
    // A list ends above the add bar and the tabs.
    const end = element?.closest(".scroll")?.getBoundingClientRect().bottom ?? innerHeight;
    return box && box.height > 0 && box.bottom > 0 && box.top < end;
  }

  /** Resolves with the milliseconds from the next event of this type until its `last` paint, and until one of a `ring`. */
  function latency(type) {
    return new Promise((resolve) => {
      const paints = [];
      let [began, timer] = [0, 0];
      // Judged only at the end, so that the judging is no part of the time.
      const end = () => {
        changes.disconnect();
        const last = paints.findLast(({ nodes }) => nodes.some(isOnScreen));
        const ring = paints.find(({ nodes }) => nodes.some((node) => node.role === "checkbox"));
        resolve({ last: last.at - began, ring: ring?.at - began });
      };
      const note = (nodes) => afterPaint(() => {
        paints.push({ nodes, at: performance.now() });
        clearTimeout(timer);
        timer = setTimeout(end, QUIET);
      });
      const changes = new MutationObserver((all) => note(all.flatMap(({ type, target, addedNodes }) => (type === "childList" ? [...addedNodes] : [target]))));
      addEventListener(type, ({ timeStamp }) => {
        began = timeStamp;
        // A typed letter is painted with no change to the page. For a tap, this would force a frame that the app does not need.
        if (type === "keydown") note([document.querySelector(".app")]);
        changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["class", "aria-checked", "aria-valuenow"] });
      }, { once: true, capture: true });
    });
  }

  let count = null;
  const countElements = () => (count.elements = Math.max(count.elements, document.getElementsByTagName("*").length));

  // A game's frame counts once the page has asked for it and the app has answered.
  addEventListener("play-canvas", ({ detail }) => {
    const { ask } = detail;
    detail.ask = (frame) => ask(frame).finally(() => count && (count.answers += 1));
  }, { capture: true });

  function startCounting() {
    const own = (count = { began: performance.now(), frames: 0, answers: 0, elements: 0 });
    requestAnimationFrame(function frame() {
      if (count !== own) return;
      if ((own.frames += 1) % 10 === 1) countElements();
      requestAnimationFrame(frame);
    });
  }

  function stopCounting() {
    const { began, frames, answers, elements } = count;
    count = null;
    return { rate: (1000 * (answers || frames)) / (performance.now() - began), elements };
  }

  window.timing = { latency, startCounting, stopCounting };
})();
