// Turns an address green when a device has arrived by it.

const EVERY_MS = 1500;
const ways = document.querySelector("[data-arrivals]");

function show(results) {
  for (const way of ways.querySelectorAll("[data-host]")) {
    const result = results[way.dataset.host] ?? "";
    const line = way.querySelector(".arrived");
    way.classList.toggle("reached", result !== "");
    // A screen reader would say it again each time that it was set.
    if (line.textContent !== result) line.textContent = result;
  }
}

async function look() {
  const results = await fetch(ways.dataset.arrivals)
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
  document.querySelector("[data-lost]").hidden = results !== null;
  if (results) show(results);
  setTimeout(look, EVERY_MS);
}

if (ways) look();
