// The ways through the title screen.

/** Chooses the option with this value in the list of the Modes menu that has it. */
const select = (tab, value) => tab.page.select(`void-walker >>> select:has([value="${value}"])`, value);

/** Goes from one mode's title to another's. */
export async function switchMode(tab, name) {
  await tab.click(/^modes/);
  await tab.click(new RegExp(`^${name}$`));
  // These two have no options, and go straight to their titles.
  if (!/map|make/i.test(name)) await tab.click(/^done/);
  await tab.sees('.title .caption', /./);
}

/** Chooses difficulties, mazes, kits or rungs by their values, and returns to the title. */
export async function chooseOptions(tab, ...values) {
  await tab.click(/^modes/);
  for (const value of values) await select(tab, value);
  await tab.click(/^done/);
}

/** Leaves the Modes menu open, with focus in the field. */
export async function typeSeed(tab, seed) {
  for (const name of [/^modes/, /^seed/]) await tab.click(name);
  await tab.keyboard.type(seed);
}

/** From Map's title, picks files behind a button of "Open a map". */
export async function pickMaps(tab, pattern, files) {
  await tab.click(/^open a map/);
  await tab.pick(pattern, files);
}
