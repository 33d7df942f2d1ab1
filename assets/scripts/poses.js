// Moves the figures from pose to pose by a timer. Left running, their animations would restyle the page in every frame.
(() => {
  "use strict";

  const NAMES = ["idle", "two-frames", "toil"];

  let timer = 0;

  function step() {
    const now = performance.now();
    let wait = Infinity;
    for (const animation of document.getAnimations()) {
      const { effect } = animation;
      if (!(animation instanceof CSSAnimation && NAMES.includes(animation.animationName) && effect instanceof KeyframeEffect)) continue;
      animation.pause();
      animation.currentTime = now;
      const length = Number(effect.getTiming().duration);
      const changes = effect.getKeyframes().map(({ computedOffset }) => computedOffset * length - (now % length));
      wait = Math.min(wait, ...changes.filter((change) => change > 0));
    }
    clearTimeout(timer);
    if (wait < Infinity) timer = setTimeout(stepInAFrame, wait);
  }

  /** A hidden page gets no frames, so it stands still. */
  function stepInAFrame() {
    requestAnimationFrame(step);
  }

  addEventListener("animationstart", ({ animationName }) => NAMES.includes(animationName) && step());
})();
