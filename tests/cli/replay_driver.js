// @ts-check
// Works the report's replay on a clock of its own, and leaves the ticks that it saw in the page's title.
(() => {
  /** @type {(selector: string) => any} */
  const find = (selector) => document.querySelector(`.replay ${selector}`);
  /** @type {FrameRequestCallback | null} */
  let pending = null;
  let clock = 0;
  performance.now = () => clock;
  window.requestAnimationFrame = (callback) => ((pending = callback), 1);
  window.cancelAnimationFrame = () => (pending = null);

  const tick = () => find("output").value.split("Tick ")[1];
  const afterOneSecond = () => {
    for (let frame = 0; frame < 8; ++frame) pending?.((clock += 125));
    return tick();
  };
  /** @param {number} frame */
  const pixelsAt = (frame) => {
    find("input").value = frame;
    find("input").dispatchEvent(new Event("input"));
    return find("canvas").toDataURL();
  };

  const first = pixelsAt(0);
  find("button").click();
  const seen = [afterOneSecond()];
  find("select").value = "2";
  seen.push(afterOneSecond());
  find("button").click();
  seen.push(afterOneSecond(), pixelsAt(100) !== first, tick(), pixelsAt(0) === first);
  document.title = seen.join(" ");
})();
