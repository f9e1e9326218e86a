// Turns what small hands do into taps. A button shows that it is pressed at once and acts on
// release, however long it was held and even if the finger drifted off it a little.

const DRIFT = 48;
const PALM_WIDTH = 130;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_REACH = 32;
const RESTING_MS = 1500;
const CLICK_AFTER_RELEASE_MS = 700;

const contacts = new Map();
let lastTap = null;
let lastRelease = -Infinity;

const page = document.documentElement;
const buttonAt = (event) => event.target.closest("[data-action]");
const isPalm = (event) => Math.max(event.width, event.height) > PALM_WIDTH;

function isTailOfDoubleTap(button, { clientX, clientY }) {
  if (!lastTap) return false;
  const near = Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < DOUBLE_TAP_REACH;
  return near || button === lastTap.button;
}

function rememberTap(button, event) {
  if (lastTap) clearTimeout(lastTap.timer);
  page.classList.add("just-tapped");
  const timer = setTimeout(() => {
    lastTap = null;
    page.classList.remove("just-tapped");
  }, DOUBLE_TAP_MS);
  lastTap = { button, timer, x: event.clientX, y: event.clientY };
}

function isStillOn(button, { clientX, clientY }) {
  const box = button.getBoundingClientRect();
  const across = clientX > box.left - DRIFT && clientX < box.right + DRIFT;
  return button.isConnected && across && clientY > box.top - DRIFT && clientY < box.bottom + DRIFT;
}

function lift(pointerId) {
  const contact = contacts.get(pointerId);
  contacts.delete(pointerId);
  if (contact && contact.glow) contact.glow.cancel();
  return contact;
}

/** Whatever is on the glass now will do nothing when it lifts. */
export function ignoreHeldTouches() {
  [...contacts.keys()].forEach(lift);
}

function press(event) {
  page.classList.remove("keyboard");
  const button = buttonAt(event);
  const contact = { button, since: event.timeStamp, alone: true };
  // A palm lands as several contacts at once.
  for (const other of contacts.values()) {
    if (event.timeStamp - other.since < DOUBLE_TAP_MS) other.alone = contact.alone = false;
  }
  if (event.button > 0 || isPalm(event) || isTailOfDoubleTap(button, event)) contact.button = null;
  if (contact.button) {
    // An animation and not a class, so that redrawing the screen does not take it off.
    const pressed = { transform: "scale(0.93)", filter: "brightness(0.92)" };
    contact.glow = button.animate([pressed, pressed], { duration: 1, fill: "forwards" });
  }
  contacts.set(event.pointerId, contact);
}

/** Calls `act(action, value, deliberate)`. A press that may be a resting hand is not deliberate. */
export function listenForTaps(act) {
  const fire = (button, deliberate) => act(button.dataset.action, button.dataset.value, deliberate);

  document.addEventListener("pointerdown", press);
  document.addEventListener("pointermove", (event) => isPalm(event) && lift(event.pointerId));
  document.addEventListener("pointercancel", (event) => lift(event.pointerId));
  document.addEventListener("pointerup", (event) => {
    lastRelease = event.timeStamp;
    const contact = lift(event.pointerId);
    if (!contact || !contact.button || !isStillOn(contact.button, event)) return;
    // What was down before this tap, and still is, is a resting hand.
    for (const [id, other] of contacts) if (other.since <= contact.since) lift(id);
    rememberTap(contact.button, event);
    fire(contact.button, contact.alone && event.timeStamp - contact.since < RESTING_MS);
  });

  // Keyboards, switches and screen readers click without touching.
  document.addEventListener("click", (event) => {
    const touched = event.timeStamp - lastRelease < CLICK_AFTER_RELEASE_MS;
    if (buttonAt(event) && (!touched || page.classList.contains("keyboard"))) {
      fire(buttonAt(event), true);
    }
  });
  document.addEventListener("keydown", (event) => {
    page.classList.add("keyboard");
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  for (const unwanted of ["contextmenu", "gesturestart", "dragstart", "selectstart"]) {
    document.addEventListener(unwanted, (event) => event.preventDefault());
  }
}
