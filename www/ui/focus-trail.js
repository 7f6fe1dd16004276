// Remembers where focus was in the menus that led to this one, so that going back returns it there.
//
// Menus are built anew each time that they are shown, so they and their controls are known by name.

/** @param {Element} menu */
const menuName = (menu) => menu.getAttribute('aria-label') ?? menu.className;

/** A control whose words change has a `name`. @param {Element} control */
export const controlName = (control) =>
  control.getAttribute('name') ??
  control.getAttribute('aria-label') ??
  (control.closest('label') ?? control).textContent;

/** @typedef {{ menu: string, control: string | undefined, scrollTop: number }} Mark */

export class FocusTrail {
  /** @type {Mark[]} */
  #marks = [];
  /** Safari gives a button no focus when it is clicked. @type {Element | undefined} */
  #clicked;

  /** @param {MouseEvent} event */
  noteClick({ target }) {
    this.#clicked = /** @type {Element} */ (target).closest('button') ?? undefined;
  }

  /**
   * Call it as one menu takes the place of another.
   * @param {{ menu: Element | null, focused: Element | undefined, scrollTop: number }} from
   * @param {Element | undefined} to
   * @returns {Mark | undefined} Where the player was in `to`, if they are coming back to it.
   */
  move({ menu, focused, scrollTop }, to) {
    const clicked = this.#clicked;
    this.#clicked = undefined;
    if (!menu || !to) return void (this.#marks = []);
    const isBack = Boolean(clicked?.matches('.back'));
    const control = isBack ? undefined : (focused ?? clicked);
    // Which control is the obvious one may have changed.
    const name = control && !control.matches('.primary') ? controlName(control) : undefined;
    const mark = { menu: menuName(menu), control: name, scrollTop };
    // Once a mode's tab is chosen, the next press starts it.
    if (mark.menu === menuName(to)) return clicked ? undefined : mark;
    this.#marks.push(mark);
    const index = this.#marks.findIndex((each) => each.menu === menuName(to));
    const [earlier] = index < 0 ? [] : this.#marks.splice(index);
    return isBack ? earlier : undefined;
  }
}
