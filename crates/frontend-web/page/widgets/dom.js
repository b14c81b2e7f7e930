// A screen is described afresh for each frame, and `patch` changes only what differs. So an element
// keeps its focus, its scroll position and the finger that is on it.

/**
 * `false` and `undefined` leave an attribute out. A name that starts with "--" is a CSS variable,
 * and one that starts with "." is a property. `key` tells an element from its siblings.
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */
/** @typedef {{ name: string, key: string, attributes: Attributes, children: Part[] }} Sketch */
/** @typedef {Sketch | string | HTMLElement} Part An element is put in as it is, and left alone. */
/** @typedef {Part | null | undefined | false | Children[]} Children */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/**
 * Describes an element.
 * @param {string} name A tag and any classes, such as "p.note.dim".
 * @param {Attributes} attributes
 * @param {Children[]} children
 * @returns {Sketch}
 */
export function el(name, attributes = {}, ...children) {
  const key = attributes.key === undefined ? name : `${name} ${attributes.key}`;
  return { name, key, attributes, children: flatten(children) };
}

/**
 * Makes the children of `parent` what `children` describe.
 * @param {Element} parent
 * @param {Children[]} children
 */
export function patch(parent, ...children) {
  patchParts(parent, flatten(children));
}

/**
 * @param {Children[]} children
 * @param {Part[]} parts
 */
function flatten(children, parts = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, parts);
    else if (child) parts.push(child);
  }
  return parts;
}

/**
 * Whether two parts are alike. Most frames change one word, and the rest of the document is then not even read.
 * @type {(one: Part, other: Part) => boolean}
 */
function isSame(one, other) {
  if (one === other) return true;
  if (!isSketch(one) || !isSketch(other) || one.key !== other.key) return false;
  if (one.children.length !== other.children.length) return false;
  for (const name in one.attributes) if (one.attributes[name] !== other.attributes[name]) return false;
  for (const name in other.attributes) if (!(name in one.attributes)) return false;
  // An element that is put in as it is may have been taken for another place since.
  return one.children.every((child, index) => !(child instanceof HTMLElement) && isSame(child, other.children[index]));
}

/**
 * @param {Part} part
 * @returns {part is Sketch}
 */
function isSketch(part) {
  return typeof part !== "string" && !(part instanceof HTMLElement);
}

/**
 * @param {Element} parent
 * @param {Part[]} parts
 */
function patchParts(parent, parts) {
  /** @type {Map<string | undefined, Node[]>} */
  const spare = new Map();
  for (let node = parent.lastChild; node; node = node.previousSibling) {
    const key = node instanceof Text ? "" : drawn.get(node)?.key;
    const alike = spare.get(key);
    if (alike) alike.push(node);
    else spare.set(key, [node]);
  }

  const nodes = parts.map((part) => {
    if (part instanceof HTMLElement) return part;
    if (typeof part === "string") return patchText(spare.get("")?.pop(), part);
    const old = /** @type {HTMLElement | undefined} */ (spare.get(part.key)?.pop());
    return patchElement(old ?? create(part.name, parent), part);
  });

  // What has gone is removed first, so that nothing which stays need be moved past it.
  for (const alike of spare.values()) {
    for (const node of alike) if (!nodes.includes(node)) parent.removeChild(node);
  }
  let next = parent.firstChild;
  for (const node of nodes) {
    if (next === node) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Node | undefined} node
 * @param {string} text
 */
function patchText(node, text) {
  if (!node) return document.createTextNode(text);
  if (node.textContent !== text) node.textContent = text;
  return node;
}

/**
 * @param {string} name
 * @param {Element} parent
 */
function create(name, parent) {
  const [tag, ...classes] = name.split(".");
  const isSvg = tag === "svg" || parent instanceof SVGElement;
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (classes.length > 0) element.setAttribute("class", classes.join(" "));
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Sketch} sketch
 */
function patchElement(element, sketch) {
  const last = drawn.get(element);
  if (last && isSame(last, sketch)) return element;
  const [before, { attributes, children }] = [last?.attributes ?? {}, sketch];
  for (const name in { ...before, ...attributes }) {
    if (name !== "key" && before[name] !== attributes[name]) set(element, name, attributes[name]);
  }
  drawn.set(element, sketch);
  patchParts(element, children);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {Attributes[string]} value
 */
function set(element, name, value) {
  if (name.startsWith("--")) element.style.setProperty(name, `${value ?? ""}`);
  else if (name.startsWith(".")) Reflect.set(element, name.slice(1), value);
  else if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : `${value}`);
}
