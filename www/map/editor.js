// The editor beside the view. Each change is read at once: the level follows it, or the fault is shown.

import { button, forKeys, h, toggle } from '../ui/dom.js';
import { download } from '../ui/transfer.js';
import { refusalReport } from '../ui/menus/maps.js';
import { asMapError, describeWarning } from './reader.js';

/** @import { Warning } from '../types.js' */

export class Editor {
  #field = h('textarea', {
    ariaLabel: 'Map text',
    spellcheck: false,
    wrap: 'off',
    translate: false,
    autocapitalize: 'off',
  });
  #verdict = h('div', { className: 'verdict', role: 'status', tabIndex: 0 });
  #lenient;
  #apply;
  #keptText;
  #isReading = false;
  #isStale = false;

  /**
   * @param {object} setup
   * @param {string} setup.name
   * @param {string} setup.text
   * @param {boolean} setup.lenient
   * @param {(text: string, lenient: boolean) => Promise<Warning[]>} setup.apply
   * @param {() => void} setup.close
   */
  constructor({ name, text, lenient, apply, close }) {
    this.#lenient = lenient;
    this.#apply = apply;
    this.#field.value = text;
    this.#field.setSelectionRange(0, 0);
    this.#keptText = this.#field.value;
    this.#field.oninput = () => this.#read();
    const fileName = name.split('/').at(-1) || 'map.cub';
    const setLenient = (/** @type {boolean} */ on) => {
      this.#lenient = on;
      this.#read();
    };
    this.element = h(
      'div',
      { className: 'editor', role: 'group', ariaLabel: 'Map editor' },
      h(
        'div',
        { className: 'row' },
        button('Download', () => download(fileName, (this.#keptText = this.#field.value))),
        button('Close', close),
        toggle('Lenient', lenient, setLenient),
      ),
      h('p', { className: 'note' }, h('bdi', { translate: false }, fileName)),
      this.#field,
      this.#verdict,
    );
  }

  /** Whether there is typing that has not been downloaded. */
  get hasChanges() {
    return this.#field.value !== this.#keptText;
  }

  start() {
    this.#field.focus({ preventScroll: true });
    this.#read();
  }

  /** Typing during a read asks for just one more. */
  async #read() {
    this.#isStale = true;
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#isStale && this.element.isConnected) {
      this.#isStale = false;
      try {
        const warnings = await this.#apply(this.#field.value, this.#lenient);
        const lines = warnings.map((warning) => h('p', {}, describeWarning(warning)));
        const verdict = h(
          'p',
          { className: 'exit' },
          'The map is sound.',
          forKeys(' Click the view to walk.'),
        );
        this.#verdict.replaceChildren(verdict, ...lines);
      } catch (error) {
        this.#verdict.replaceChildren(
          refusalReport(asMapError(error)),
          h('p', { className: 'note' }, 'The view shows the last map that was sound.'),
        );
      }
    }
    this.#isReading = false;
  }
}
