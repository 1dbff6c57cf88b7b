// Finding and filling the page's elements. Text only ever goes in as text.

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(id: string) => HTMLFormElement} */
const formById = (id) => /** @type {HTMLFormElement} */ (byId(id));

/** @type {(id: string) => HTMLCanvasElement} */
const canvasById = (id) => /** @type {HTMLCanvasElement} */ (byId(id));

/** @type {(id: string) => boolean} */
const isTicked = (id) => inputById(id).checked;

/** @typedef {"game" | "holes" | "vertices" | "moves" | "keys"} Tab */

/** @type {() => Tab} */
const chosenTab = () => /** @type {Tab} */ (new FormData(formById("tabs")).get("tab"));

/**
 * Writes each text into the elements whose `data-shows` has its name.
 * @type {(texts: Record<string, string | number>) => void}
 */
function showTexts(texts) {
  for (const [name, value] of Object.entries(texts)) {
    const text = typeof value === "number" ? withCommas(value) : value;
    // A screen reader would repeat a message that is written again.
    for (const element of document.querySelectorAll(`[data-shows="${name}"]`))
      if (element.textContent !== text) element.textContent = text;
  }
}

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function elementWith(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * Unlike `disabled`, this leaves a button its focus.
 * @type {(states: Record<string, boolean>) => void}
 */
function enableButtons(states) {
  for (const [id, isEnabled] of Object.entries(states))
    byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
