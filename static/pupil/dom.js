// Views build a whole new tree each time, and `morph` changes the page to match it. Elements that
// stay are kept, so a finger, the keyboard's focus and a running animation are never disturbed.

/** `classes` is a string or a list; false and null, there and in the rest, are left out. */
export function el(tag, classes, attributes = {}, ...children) {
  const node = document.createElement(tag);
  const className = [classes].flat(2).filter(Boolean).join(" ");
  if (className) node.className = className;
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

export const div = (classes, ...children) => el("div", classes, {}, ...children);

export const span = (classes, ...children) => el("span", classes, {}, ...children);

/** A node is known by its `data-key`, or else by its tag and first class. */
function keyOf(node) {
  if (!node.getAttribute) return "text";
  return node.getAttribute("data-key") || `${node.nodeName}.${node.classList[0]}`;
}

function update(old, fresh) {
  if (!old.getAttribute) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy refuses a style attribute, but not this.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  // A drawing's key says what it shows, so one that is kept is already right.
  if (!(old instanceof SVGElement)) morph(old, [...fresh.childNodes]);
}

export function morph(parent, children) {
  const unused = [...parent.childNodes];
  const wanted = children.map((fresh) => {
    const at = unused.findIndex((old) => keyOf(old) === keyOf(fresh));
    if (at < 0) return fresh;
    const [old] = unused.splice(at, 1);
    update(old, fresh);
    return old;
  });
  unused.forEach((old) => old.remove());
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] || null);
  });
}
