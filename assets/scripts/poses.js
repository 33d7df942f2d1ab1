// Moves the figures from pose to pose by a timer. Left running, their animations make Chromium restyle in every frame.
(() => {
  "use strict";

  // WebKit sleeps between an animation's steps by itself, which costs less than this.
  if (!navigator.userAgent.includes("Chrome")) return;

  const NAMES = ["idle", "two-frames", "toil"];
  /** In milliseconds. Figures come with a new screen, whose first frames are slow enough. */
  const ONCE_PAINTED = 80;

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

  addEventListener("animationstart", ({ animationName }) => {
    if (!NAMES.includes(animationName)) return;
    clearTimeout(timer);
    timer = setTimeout(stepInAFrame, ONCE_PAINTED);
  });
})();
