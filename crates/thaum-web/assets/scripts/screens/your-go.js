// Tells a player that it is her go, even when she is not looking: in the page's title, and by a buzz.

const PREFIX = "Your go! · ";
const BUZZ = [120, 80, 120];

const isHerGo = () => document.querySelector("[data-your-go]") !== null;
let wasHerGo = isHerGo();

function tell() {
  const isNow = isHerGo();
  const title = (isNow ? PREFIX : "") + document.title.replace(PREFIX, "");
  if (document.title !== title) document.title = title;
  if (isNow && !wasHerGo) navigator.vibrate?.(BUZZ);
  wasHerGo = isNow;
}

new MutationObserver(tell).observe(document.body, { subtree: true, attributeFilter: ["data-your-go"] });
tell();
