// The forms in which a dungeon leaves the editor: a link, an embed, a whole game, and its text.

import { latestRules } from '../catalogue.js';
import { MODULE, readWholeGame } from '../files.js';
import { declaredHome, home, HOME_META, linkWith } from '../links/home.js';
import { pack } from '../links/payload.js';
import { embedWarnings, linkWarnings } from '../links/warnings.js';
import { row } from '../ui/dom.js';
import { copyButton, downloadButton } from '../ui/transfer.js';
import { asScript, embedOf, escapeHtml, rulesMeta } from './markup.js';

/** @typedef {{ name: string, text: string }} Draft */

/** An embed should last as long as a link does. */
const moduleToEmbed = () => (declaredHome() ? new URL('voidwalker.js', declaredHome()).href : MODULE);

/** The single file, with the dungeon at its head, where page.js looks for one. @param {Draft} draft */
async function gameOf({ name, text }) {
  const address = declaredHome();
  const meta = address ? `\n<meta name="${HOME_META}" content="${escapeHtml(address)}" />` : '';
  const head = `<title>${escapeHtml(name)}</title>\n${rulesMeta(latestRules())}\n${asScript(text)}${meta}`;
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
  const embed = async () =>
    embedOf({
      module: moduleToEmbed(),
      name: draft.name,
      text: draft.text,
      rules: latestRules(),
      link: await link,
    });
  const warnOfLink = (/** @type {string} */ text) => linkWarnings(text, 'the file from Download');
  const playable = [
    ...(home() ? [copyButton('Copy link', () => link, report, warnOfLink)] : []),
    copyButton('Copy embed', embed, report, () => embedWarnings(moduleToEmbed(), Boolean(home()))),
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
