// Steps through the demonstration without reloading, by its buttons, the arrow keys or a clicker.

// A clicker sends Page Up and Page Down, or the arrows.
const KEYS = {
  ArrowRight: "next",
  ArrowDown: "next",
  PageDown: "next",
  " ": "next",
  ArrowLeft: "back",
  ArrowUp: "back",
  PageUp: "back",
};
const LINKS = ["back", "next", "again"];
const FLIGHT = { duration: 700, easing: "ease-in-out" };

const part = (id) => document.getElementById(id);
let presses = Promise.resolve();

/** Presses wait their turn, so that two quick ones go two steps. */
function press(id) {
  presses = presses
    .then(() => follow(id))
    .then(
      () => true,
      () => false,
    )
    .then((worked) => (document.querySelector("[data-lost]").hidden = worked));
}

async function follow(id) {
  const url = part(id).getAttribute("href");
  if (!url) return;
  const reply = await fetch(url);
  // Signed out, or the plan has gone: let the server say so.
  if (!reply.ok || reply.redirected) return location.assign(url);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  part("sentence").textContent = page.getElementById("sentence").textContent;
  part("scene").replaceWith(page.getElementById("scene"));
  const focused = document.activeElement.id;
  for (const link of LINKS) part(link).replaceWith(page.getElementById(link));
  if (LINKS.includes(focused)) part(focused).focus();
  history.replaceState(null, "", url);
  if (id === "next") flyNewCards();
}

function flyNewCards() {
  const hand = document.querySelector("[data-from]");
  if (!hand || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const from = centreOf(part(hand.dataset.from));
  for (const card of hand.querySelectorAll(".marked")) {
    const to = centreOf(card);
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    card.animate({ transform: [start, "none"] }, FLIGHT);
  }
}

function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

document.addEventListener("click", (event) => {
  const id = event.target.closest("a")?.id;
  if (!LINKS.includes(id)) return;
  event.preventDefault();
  press(id);
});

document.addEventListener("keydown", (event) => {
  if (location.hash === "#rules") {
    if (event.key === "Escape") location.hash = "";
    return;
  }
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) press(KEYS[event.key]);
});
