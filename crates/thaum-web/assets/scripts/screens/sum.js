// Builds a sum of dice by tapping: each button adds a die or a number to the form's `data-sum` field.

/**
 * `sum` with one more die of these `sides`. Like dice are counted together, and the number stays last.
 * @param {string} sum @param {string} sides @returns {string}
 */
function withDie(sum, sides) {
  const { dice, number } = split(sum);
  const like = new RegExp(`(^|\\+)(\\d*)d${sides}(?=$|[+-])`);
  if (!like.test(dice)) return join(`${dice}+1d${sides}`, number);
  const more = dice.replace(like, (_, sign, count) => `${sign}${Number(count || 1) + 1}d${sides}`);
  return join(more, number);
}

/** The number that ends a sum, and all that comes before it. @param {string} sum @returns {{ dice: string, number: number }} */
function split(sum) {
  const plain = sum.replace(/\s/g, "");
  const number = /(^|[+-])\d+$/.exec(plain)?.[0] ?? "";
  return { dice: plain.slice(0, plain.length - number.length), number: Number(number) };
}

/** @param {string} dice @param {number} number @returns {string} */
function join(dice, number) {
  return `${dice}${number > 0 ? "+" : ""}${number || ""}`.replace(/^\+/, "");
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-sum-die], [data-sum-add], [data-sum-clear]");
  if (!(button instanceof HTMLButtonElement)) return;
  const field = button.form?.querySelector("[data-sum]");
  if (!(field instanceof HTMLInputElement)) return;
  const { sumDie, sumAdd } = button.dataset;
  const { dice, number } = split(field.value);
  if (sumDie) field.value = withDie(field.value, sumDie);
  else if (sumAdd) field.value = join(dice, number + Number(sumAdd));
  else field.value = "";
  field.dispatchEvent(new Event("change", { bubbles: true }));
});
