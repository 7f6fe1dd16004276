// The forms in which a dungeon leaves the editor: a link, an embed, a whole game, and its text.

import { latestRules } from '../catalogue.js';
import { HOME, MODULE, readWholeGame } from '../files.js';
import { linkWith, pack } from '../links.js';
import { row } from '../ui/dom.js';
import { copyButton, downloadButton } from '../ui/transfer.js';
import { asScript } from './markup.js';

/** @typedef {{ name: string, text: string }} Draft */

/** @param {string} text */
const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {string} text */
const embedOf = (text) =>
  `<script type="module" src="${escape(MODULE)}"></script>\n<void-walker>${asScript(text)}</void-walker>\n`;

/** The single file, with the dungeon at its head, where page.js looks for one. @param {Draft} draft */
async function gameOf({ name, text }) {
  const head = `<title>${escape(name)}</title>\n${asScript(text)}`;
  return new Blob([(await readWholeGame()).replace(/<title>.*?<\/title>/, () => head)]);
}

/**
 * @param {Draft} draft
 * @param {HTMLElement} report
 */
export function publishing(draft, report) {
  let link = Promise.resolve('');
  const stem = () =>
    (draft.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['dungeon']).join('-').slice(0, 60);
  const playable = [
    ...(HOME ? [copyButton('Copy link', () => link, report)] : []),
    copyButton('Copy embed', () => embedOf(draft.text), report),
    downloadButton(
      'Download',
      () => `${stem()}.html`,
      () => gameOf(draft),
    ),
  ];
  const element = row(
    ...playable,
    downloadButton(
      'Save text',
      () => `${stem()}.txt`,
      () => draft.text,
    ),
  );
  element.classList.add('publishing');
  return {
    element,
    /** Ahead of the click, which must be answered at once. */
    followText() {
      link = pack(draft.text).then((dungeon) => linkWith({ dungeon, rules: String(latestRules()) }) ?? '');
    },
    /** @param {boolean} isValid */
    allow(isValid) {
      for (const control of playable) control.disabled = !isValid;
    },
  };
}
