// @ts-check
// Zooms and pans the tree in the figure that holds this script. Without it, the tree is shrunk to fit.

(() => {
  const figure = /** @type {HTMLElement} */ (document.currentScript?.parentElement);
  const frame = /** @type {HTMLElement} */ (figure.querySelector(".canvas"));
  const svg = /** @type {SVGSVGElement} */ (frame.querySelector("svg"));
  const fullWidth = svg.viewBox.baseVal.width;
  const fitting = () => Math.min(frame.clientWidth / fullWidth, 1);
  const leastLegible = 0.85, largest = 3, step = 1.4;
  let scale = 1;

  /**
   * Keeps the point at (x, y) of the window where it is.
   * @param {number} wanted
   * @param {{x: number, y: number}} about
   */
  function zoom(wanted, { x, y } = middle()) {
    const before = svg.getBoundingClientRect();
    scale = Math.min(Math.max(wanted, fitting()), largest);
    frame.style.setProperty("--zoomed", `${Math.floor(fullWidth * scale)}px`);
    const after = svg.getBoundingClientRect(), growth = after.width / before.width;
    frame.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
  }

  /** @returns {{x: number, y: number}} */
  function middle() {
    const { x, y, width, height } = frame.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  function showRoot() {
    zoom(fitting() >= leastLegible ? fitting() : 1);
    const root = /** @type {Element} */ (svg.querySelector("g")).getBoundingClientRect();
    frame.scrollTo(frame.scrollLeft + root.x + root.width / 2 - middle().x, 0);
  }

  const actions = [() => zoom(scale / step), () => zoom(scale * step), () => zoom(0), showRoot];
  figure.querySelectorAll("button").forEach((button, index) => (button.onclick = actions[index]));
  figure.querySelector(".zoom")?.removeAttribute("hidden");

  // A pinch on a touchpad arrives as a wheel with Ctrl. A finger scrolls the frame by itself.
  frame.onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(scale * Math.exp(-event.deltaY / 300), event);
  };
  frame.onpointerdown = (event) => {
    if (event.pointerType === "mouse" && event.target !== frame) svg.setPointerCapture(event.pointerId);
  };
  frame.onpointermove = (event) => {
    if (svg.hasPointerCapture(event.pointerId)) frame.scrollBy(-event.movementX, -event.movementY);
  };
  addEventListener("DOMContentLoaded", showRoot);
})();
