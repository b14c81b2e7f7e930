// A screen is described afresh for each frame, and `patch` changes only what differs. So an element
// keeps its focus, its scroll position and the finger that is on it.

/**
 * `false` and `undefined` leave an attribute out. A name that starts with "--" is a CSS variable,
 * and one that starts with "." is a property. `key` tells an element from its siblings.
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */
/** @typedef {{ tag: string, attributes: Attributes, children: Part[] }} Sketch */
/** @typedef {Sketch | string | HTMLElement} Part An element is put in as it is, and left alone. */
/** @typedef {Part | null | undefined | false | Children[]} Children */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, { key: string, attributes: Attributes }>} */
const drawn = new WeakMap();

/**
 * Describes an element.
 * @param {string} name A tag and any classes, such as "p.note.dim".
 * @param {Attributes} attributes
 * @param {Children[]} children
 * @returns {Sketch}
 */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return {
    tag,
    attributes: { ...attributes, class: classes.join(" ") || null, key: `${name} ${attributes.key ?? ""}` },
    children: flatten(children),
  };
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
 * @returns {Part[]}
 */
function flatten(children) {
  return children.flatMap((child) => (Array.isArray(child) ? flatten(child) : child || []));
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
    const old = /** @type {HTMLElement | undefined} */ (spare.get(`${part.attributes.key}`)?.pop());
    return patchElement(old ?? create(part.tag, parent), part);
  });

  // What has gone is removed first, so that nothing which stays need be moved past it.
  for (const node of [...spare.values()].flat()) {
    if (!nodes.includes(node)) parent.removeChild(node);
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
 * @param {string} tag
 * @param {Element} parent
 */
function create(tag, parent) {
  const isSvg = tag === "svg" || parent instanceof SVGElement;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Sketch} sketch
 */
function patchElement(element, { attributes, children }) {
  const before = drawn.get(element)?.attributes ?? {};
  for (const name in { ...before, ...attributes }) {
    if (name !== "key" && before[name] !== attributes[name]) set(element, name, attributes[name]);
  }
  drawn.set(element, { key: `${attributes.key}`, attributes });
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
