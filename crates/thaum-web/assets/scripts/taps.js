// A double tap acts once, and nothing is redrawn under a finger that is down.

// In milliseconds: how long a second tap counts as the first, the same for one box, and the longest that a finger
// holds the page still.
const DOUBLE_TAP = 600;
const DOUBLE_TICK = 350;
const LONGEST_HOLD = 800;
/** How far a finger strays between the halves of a double tap, in pixels. */
const STRAY = 20;
/** Buttons that are meant to be tapped over and over. */
const REPEATS = "button[type=button]:not([data-close]), [data-repeats]";

/** The latest tap, if it was on something that acts. @type {{ on: Element, x: number, y: number, at: number } | undefined} */
let last;
/** The control that a label is about to pass its tap on to. @type {Element | null} */
let passedTo = null;
let lifted = Promise.resolve();
let lift = () => {};

/** Waits until no finger is down, and its tap has landed. @returns {Promise<void>} */
export function whenLifted() {
  return lifted;
}

/** @param {Element | null} on @param {MouseEvent} event @returns {boolean} */
function isEcho(on, { clientX, clientY, timeStamp }) {
  if (!last || Math.hypot(clientX - last.x, clientY - last.y) > STRAY) return false;
  if (on === last.on && on.matches(REPEATS)) return false;
  return timeStamp - last.at < (last.on.matches("a, button") ? DOUBLE_TAP : DOUBLE_TICK);
}

/** Keeps the second half of a double tap off what the first half hit, or put there. @param {MouseEvent} event */
function dropEcho(event) {
  const { target, clientX: x, clientY: y, timeStamp: at } = event;
  const isPassedOn = target === passedTo;
  passedTo = null;
  if (event.detail === 0 || isPassedOn || !(target instanceof Element)) return;
  const on = target.closest("a, button, summary, label:has([type=checkbox], [type=radio])");
  if (isEcho(on, event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  last = on ? { on, x, y, at } : undefined;
  if (on instanceof HTMLLabelElement && on.control !== target) passedTo = on.control;
}

document.addEventListener("click", dropEcho, { capture: true });

document.addEventListener("pointerdown", () => {
  lift();
  lifted = new Promise((resolve) => {
    lift = resolve;
    setTimeout(resolve, LONGEST_HOLD);
  });
});

for (const type of ["click", "pointercancel"]) addEventListener(type, () => setTimeout(lift), { capture: true });
