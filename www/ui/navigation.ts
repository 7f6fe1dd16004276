/** Moves between menus. */
export interface Navigation {
  show(menu: HTMLElement): void;
  /** Goes back to the menu that belongs to the phase. */
  home(): void;
  /** Shows a problem until it is dismissed. */
  notify(message: string): void;
}
