// Shows the cards that a list makes, as it is typed. The server reads the list, as it will on saving.

const TYPING_PAUSE_MS = 300;
const preview = document.querySelector("[data-preview]");
const form = preview.closest("form");
const list = form.elements.text;
let pause;

async function show() {
  const asked = list.value;
  const request = { method: "POST", body: new URLSearchParams(new FormData(form)) };
  const reply = await fetch(preview.dataset.preview, request).catch(() => null);
  const html = reply?.ok && !reply.redirected ? await reply.text() : null;
  // A slower, older answer must not replace a newer one.
  if (asked !== list.value) return;
  if (html === null) preview.textContent = "The cards cannot be shown just now.";
  else preview.innerHTML = html;
}

list.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(show, TYPING_PAUSE_MS);
});
show();
