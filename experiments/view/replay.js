// @ts-check
// Plays frames that html_replay.cpp recorded. It knows no game.

/**
 * @typedef {[x: number, y: number, length: number, colour: string]} Run
 * @typedef {[width: number, height: number, columns: number, rows: number, runs: Run[]]} Look
 * @typedef {[text: string, x: number, y: number, colour: string]} Label
 * @typedef {[at: number, dropped: number, ...inserted: number[]]} Edit A splice of the list of figures, which
 *     holds a look, an x and a y for each.
 * @typedef {[tick: number, x: number, y: number, status: string, labels: Label[], edits: Edit[]]} Frame
 * @typedef {{width: number, height: number, tile: number, background: string, pace: number, looks: Look[],
 *            frames: Frame[]}} Replay
 */

(() => {
  const root = /** @type {HTMLElement} */ (document.currentScript?.parentElement);
  /** @type {<K extends keyof HTMLElementTagNameMap>(tag: K) => HTMLElementTagNameMap[K]} */
  const part = (tag) => /** @type {any} */ (root.querySelector(tag));
  /** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
  const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /** @type {Replay} */
  const { width, height, tile, background, pace, looks, frames } = JSON.parse(part("script").text);
  const canvas = part("canvas"), button = part("button"), slider = part("input"), pen = penOf(canvas);
  const last = frames.length - 1;
  const scale = (8 * Math.max(1, Math.floor(tile * Math.min(800 / width, 560 / height) / 8))) / tile;
  canvas.width = width * scale;
  canvas.height = height * scale;
  slider.max = String(last);

  const sprites = looks.map(([, , columns, rows, runs]) => {
    const sprite = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
    for (const [x, y, length, colour] of runs) Object.assign(penOf(sprite), { fillStyle: colour }).fillRect(x, y, length, 1);
    return sprite;
  });

  /** @type {number[]} */
  let figures = [];
  let shown = -1, position = 0, playing = false, request = 0;

  /** @param {number} index */
  function show(index) {
    if (index === shown) return;
    if (index < shown) [figures, shown] = [[], -1];
    while (shown < index) for (const edit of frames[++shown][5]) figures.splice(...edit);
    const [tick, left, top, status, labels] = frames[index];
    /** @type {(length: number) => number} */
    const scaled = (length) => Math.round(length * scale);
    Object.assign(pen, { fillStyle: background, imageSmoothingEnabled: false, textAlign: "center",
                         textBaseline: "middle", font: `bold ${scaled(tile / 2)}px monospace` });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (let i = 0; i < figures.length; i += 3) {
      const [look, x, y] = figures.slice(i, i + 3);
      pen.drawImage(sprites[look], scaled(x) - scaled(left), scaled(y) - scaled(top), scaled(looks[look][0]),
                    scaled(looks[look][1]));
    }
    for (const [text, x, y, colour] of labels)
      Object.assign(pen, { fillStyle: colour }).fillText(text, scaled(x - left), scaled(y - top));
    const skips = index > 0 && tick - frames[index - 1][0] > 1;
    part("output").value = `${status}  Tick ${tick}${skips ? " (time-lapse)" : ""}`;
    slider.value = String(index);
  }

  /** @param {boolean} on */
  function play(on) {
    playing = on;
    button.textContent = on ? "Pause" : "Play";
    cancelAnimationFrame(request);
    if (on && shown === last) position = 0;
    let before = performance.now();
    /** @param {number} now */
    const advance = (now) => {
      const seconds = Math.min(Math.max(now - before, 0) / 1000, 0.25);
      before = now;
      position = Math.min(position + seconds * pace * Number(part("select").value), last);
      show(Math.floor(position));
      if (position === last) play(false);
      else request = requestAnimationFrame(advance);
    };
    if (on) request = requestAnimationFrame(advance);
  }

  button.onclick = () => play(!playing);
  slider.oninput = () => show((position = Number(slider.value)));
  show(0);
})();
