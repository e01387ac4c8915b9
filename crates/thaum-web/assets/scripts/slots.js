// A browser opens only six connections to a host, so its windows share out a few slots for streams.

const SLOTS = ["stream-1", "stream-2", "stream-3"];
/** How long a slot stays taken without being renewed, in milliseconds. */
const LEASE = 5000;

const me = String(Math.random());

/** @param {string} slot @returns {string | undefined} */
function holderOf(slot) {
  const [holder, renewed] = (localStorage.getItem(slot) ?? "").split(" ");
  return Date.now() - Number(renewed) < LEASE ? holder : undefined;
}

/** Renews this window's slot, or takes a free one. Says whether it has one. @returns {boolean} */
export function holdSlot() {
  try {
    const slot = SLOTS.find((slot) => holderOf(slot) === me) ?? SLOTS.find((slot) => !holderOf(slot));
    if (slot) localStorage.setItem(slot, `${me} ${Date.now()}`);
    return slot !== undefined;
  } catch {
    // With storage turned off, every window asks instead.
    return false;
  }
}

export function releaseSlot() {
  try {
    for (const slot of SLOTS) if (holderOf(slot) === me) localStorage.removeItem(slot);
  } catch {
    // It had none.
  }
}
