// Building SVG. Text goes in as text, never as markup.

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat());
  return node;
}

export const path = (className, d) => svg("path", { class: className, d });

export const circle = (className, cx, cy, r) => svg("circle", { class: className, cx, cy, r });

/** Move shapes that were drawn around the origin. */
export const placed = (x, y, scale, ...shapes) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...shapes);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
