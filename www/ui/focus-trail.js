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
  /** Safari gives a button no focus when it is clicked. @type {{ control: Element, byPointer: boolean } | undefined} */
  #click;

  /** @param {MouseEvent} event */
  noteClick({ target, detail }) {
    const control = /** @type {Element} */ (target).closest('button');
    this.#click = control ? { control, byPointer: detail > 0 } : undefined;
  }

  /**
   * Call it as one menu takes the place of another.
   * @param {{ menu: Element | null, focused: Element | undefined, scrollTop: number }} from
   * @param {Element | undefined} to
   * @returns {Mark | undefined} Where the player was in `to`, if they are coming back to it.
   */
  move({ menu, focused, scrollTop }, to) {
    const click = this.#click;
    this.#click = undefined;
    if (!menu || !to) return void (this.#marks = []);
    const isBack = Boolean(click?.control.matches('.back'));
    const control = isBack ? undefined : (focused ?? click?.control);
    // Which control is the obvious one may have changed.
    const name = control && !control.matches('.primary') ? controlName(control) : undefined;
    const mark = { menu: menuName(menu), control: name, scrollTop };
    // Keys go on from where they were. After a click on a tab, Enter starts what it chose.
    if (mark.menu === menuName(to)) return click?.byPointer ? undefined : mark;
    this.#marks.push(mark);
    const index = this.#marks.findIndex((each) => each.menu === menuName(to));
    const [earlier] = index < 0 ? [] : this.#marks.splice(index);
    return isBack ? earlier : undefined;
  }
}
