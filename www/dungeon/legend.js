// The editor's legend: a button for each letter that the text can use, and for each thing that it has none for.

import { DungeonFile } from '../core/voidwalker.js';
import { button, h } from '../ui/dom.js';

/** What a new letter stands for, where the word alone would do nothing. By word, or else by group. */
const DEFINITIONS = /** @type {Record<string, string>} */ ({
  sign: '$, says Hello',
  lever: '$, signal 1',
  gate: '$, on 1',
  switch: '$, signal 1',
  plate: '$, signal 1',
  pushable: 'crates, $',
  'leads to': '$ @',
  'held gate': 'gate, while 1',
  'timed gate': 'gate, on 1, for 5',
  'red key': 'key, colour red',
  'red door': 'locked-door, colour red',
  speaker: 'cultist, friendly, name "Ada", speaks Hello. | This is my second page.',
  'own monster': 'rat, name "Gnasher", colour green, size 1.5, health 6',
  'sign with link': 'sign, link https://example.org, says An example',
  'coloured wall': 'wall, colour blue',
  'named place': 'id hall',
  'rising bridge': 'lava, floor -.3, on 1, bridge, floor 0',
  relic: 'pedestal, $',
  spell: 'pedestal, $',
  goods: 'pedestal, $',
  weapon: 'rack, $',
});
/** Words that are offered beside the letters, until they have one. */
const FEATURED = ['sign', 'speaker', 'lever', 'plate', 'pushable', 'bridge', 'rising bridge'];
const SPARE_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ7890&!-()[]{}';

/** Its first words, with what tells it from others of its kind: its signal, or what it becomes. @param {string} meaning */
function labelOf(meaning) {
  const words = meaning.split(/\b(?:says|speaks)\b/)[0];
  const name = words.match(/\bname +["“]?([^",”]+)/)?.[1];
  const [signal, later] = [/\bsignal +(\w+)/, /\bon +[\w-]+[, ]+([^,]+)/].map(
    (part) => words.match(part)?.[1],
  );
  return [name ?? words.split(',')[0].replaceAll('-', ' '), signal, later && `→ ${later}`]
    .filter(Boolean)
    .join(' ');
}

export class Legend {
  element = h('div', { className: 'legend', role: 'group', ariaLabel: 'Legend' });
  /** The letter that was chosen last. */
  brush = '#';
  /** The classes that colour each letter. @type {Map<string, string>} */
  #tints = new Map();
  /** @type {{ letter: string, name: string }[]} */
  #letters = [];
  #groups = new Map(DungeonFile.words().map(({ name, group }) => [name, group]));
  #onLetter;
  #onNewLetter;

  /**
   * @param {(letter: string) => void} onLetter
   * @param {(letter: string, meaning: string) => void} onNewLetter Asks for its line to be put in the text.
   */
  constructor(onLetter, onNewLetter) {
    this.#onLetter = onLetter;
    this.#onNewLetter = onNewLetter;
    // The caret stays in the text, and a phone's keyboard as it is.
    this.element.onmousedown = ({ target }) => target === this.element;
  }

  /** Follows the letters that a text defines. @param {string} text */
  update(text) {
    const own = DungeonFile.letters(text).map(({ letter, name }) => ({ letter, name }));
    const given = DungeonFile.legend();
    const basics = given.filter(({ letter }) => '#.@>+'.includes(letter));
    const places = given.filter(({ group }) => group !== 'creature' && group !== 'boss');
    // A letter keeps its first place, and takes its last meaning.
    const byLetter = new Map(
      [...basics, ...own, ...places, ...given, ...own].map((each) => [each.letter, each]),
    );
    const letters = [...byLetter.values()];
    if (JSON.stringify(letters) === JSON.stringify(this.#letters)) return;
    this.#letters = letters;
    this.#tints = new Map(letters.map(({ letter, name }) => [letter, this.#tintOf(name)]));
    this.#showLetters();
  }

  /** A row of a grid, in spans of colour. @param {string[]} cells */
  tint(cells) {
    const starts = cells.flatMap((cell, index) => (cell === cells[index - 1] ? [] : index));
    return starts.map((start, index) =>
      h(
        'span',
        { className: this.#tints.get(cells[start]) ?? '' },
        cells.slice(start, starts[index + 1]).join(''),
      ),
    );
  }

  /** @param {string} meaning */
  #tintOf(meaning) {
    if (meaning === 'floor') return '';
    const words = meaning
      .toLowerCase()
      .split(/\b(?:says|speaks|on)\b/)[0]
      .split(/[\s,]+/);
    const known = words.filter((word) => word !== 'floor' && this.#groups.has(word));
    return ['tint', ...known.map((word) => `is-${word} is-${this.#groups.get(word)}`)].join(' ');
  }

  /** @param {HTMLElement[]} parts */
  #show(parts) {
    const hadFocus = this.element.matches(':focus-within');
    // The old go last, or the focus would leave the game with them.
    const old = [...this.element.children];
    this.element.append(...parts);
    if (hadFocus) parts[0].focus({ preventScroll: true });
    for (const part of old) part.remove();
  }

  #showLetters() {
    this.element.classList.remove('has-words');
    this.#show([
      button('More…', () => this.#showWords(), 'more'),
      ...this.#letters.map(({ letter, name }) =>
        h(
          'button',
          {
            name: letter,
            title: name,
            ariaPressed: String(letter === this.brush),
            onclick: () => this.#choose(letter),
          },
          h('span', { className: this.#tints.get(letter), translate: false }, letter),
          ` ${labelOf(name)}`,
        ),
      ),
      ...FEATURED.filter(
        (word) => !this.#letters.some(({ name }) => name.includes(word) || name === DEFINITIONS[word]),
      ).map((word) => button(`${word}…`, () => this.#chooseWord(word, ''))),
    ]);
  }

  #showWords() {
    const phrases = Object.keys(DEFINITIONS).filter((name) => !DEFINITIONS[name].includes('$'));
    const words = [
      ...phrases.map((name) => ({ name, group: 'ready-made' })),
      ...DungeonFile.words().filter(({ letter, name }) => !letter || name in DEFINITIONS),
    ];
    this.element.classList.add('has-words');
    this.#show([
      button('Back', () => this.#showLetters(), 'more'),
      ...words.flatMap(({ name, group }, index) => [
        ...(group === words[index - 1]?.group ? [] : [h('h2', {}, group)]),
        button(name.replaceAll('-', ' '), () => this.#chooseWord(name, group)),
      ]),
    ]);
  }

  /** @param {string} letter */
  #choose(letter) {
    this.brush = letter;
    for (const each of this.element.querySelectorAll('button[name]'))
      each.setAttribute('aria-pressed', String(each.getAttribute('name') === letter));
    this.#onLetter(letter);
  }

  /** Gives a word a letter, unless it has one. @type {(word: string, group: string) => void} */
  #chooseWord(word, group) {
    this.#showLetters();
    const meaning = (DEFINITIONS[word] ?? DEFINITIONS[group] ?? '$').replace('$', word);
    const known = this.#letters.find(({ name }) => name === meaning)?.letter;
    const spare = [word[0], word[0].toUpperCase(), ...SPARE_LETTERS].find((each) => !this.#tints.has(each));
    const letter = known ?? spare;
    if (!letter) return;
    if (!known) this.#onNewLetter(letter, meaning);
    this.#choose(letter);
    const chosen = /** @type {HTMLElement} */ (this.element.querySelector('[aria-pressed=true]'));
    this.element.scrollTo(chosen.offsetLeft - chosen.offsetWidth, chosen.offsetTop);
  }
}
