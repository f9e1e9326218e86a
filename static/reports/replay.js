// Keeps the current step in sight, and lets the arrow keys step through the game.

const story = document.querySelector(".story");
const current = story.querySelector("[aria-current]");
story.scrollTop = current.offsetTop - story.clientHeight / 2;

const LINKS = { ArrowLeft: "prev", ArrowRight: "next" };

document.addEventListener("keydown", (event) => {
  if (!(event.key in LINKS) || event.altKey || event.metaKey || event.target.closest("select")) return;
  document.querySelector(`.stepper [rel=${LINKS[event.key]}]`)?.click();
});
