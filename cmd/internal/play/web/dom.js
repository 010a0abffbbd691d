// The few helpers with which every screen makes its elements. Text is always set as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child A child that is false or missing is left out. */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * Makes an element. An attribute that is true is set empty, and one that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function make(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * Makes an element of a drawing, as make does.
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function draw(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {Attributes} attributes
 * @param {() => void} onClick
 * @param {...Child} children
 */
export function button(attributes, onClick, ...children) {
  const made = make("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", onClick);
  return made;
}

let groupsMade = 0;

/**
 * Makes a row of chips, of which one is chosen.
 * @template Value
 * @param {string} legend
 * @param {[value: Value, label: Child][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 */
export function chips(legend, options, chosen, onChoose) {
  groupsMade++;
  const labels = options.map(([value, label]) => {
    const radio = make("input", { type: "radio", name: groupsMade, value: String(value), checked: value === chosen });
    radio.dataset.key = `${legend} ${value}`;
    radio.addEventListener("change", () => onChoose(value));
    return make("label", {}, radio, label);
  });
  return make("fieldset", { class: "chips" }, make("legend", {}, legend), ...labels);
}

/** @param {number} face from 1 to 6, or 0 for a die that is still to come */
export function die(face) {
  return make("span", { class: "die", "data-face": face, role: "img", "aria-label": face || "no die" });
}

/** @param {number[]} faces */
export function diceRow(faces) {
  return make("span", { class: "dice" }, ...faces.map(die));
}

/** @param {string} id of an element in index.html */
export function byID(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
