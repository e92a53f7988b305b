// @ts-check
// Measures a report inside a narrow frame, and sends the faults that it finds to the page around it.
addEventListener("load", () => {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  /** @type {string[]} */
  const faults = [];
  for (const details of all("details")) details.setAttribute("open", "");
  for (const part of all("html, figure, pre, table"))
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.tagName} is cut off`);

  const drawn = all(".canvas svg").filter((svg) => svg.clientWidth > 0);
  for (const svg of drawn)
    if (svg.clientWidth < 0.85 * Number(svg.getAttribute("width"))) faults.push(`${svg.ariaLabel} is shrunk`);

  const [tree] = all(".picture svg"), [, zoomIn, fit] = all(".zoom button");
  const root = all(".picture g")[0].getBoundingClientRect(), width = tree.clientWidth;
  if (root.left < 0 || root.right > innerWidth) faults.push("the root is off the screen");
  zoomIn.click();
  if (tree.clientWidth <= width) faults.push("the tree does not zoom");
  fit.click();
  if (tree.clientWidth > innerWidth) faults.push("the tree does not fit");
  parent.postMessage(`${drawn.length} drawn; faults: [${faults}]`, "*");
});
