// A dungeon's text as a script element of a page: writing one, and reading one.

const PARSER_POLL_MS = 20;

/**
 * What a backslash after the `<` defuses, in each version of the script. A closing tag or a comment's start can
 * change where HTML ends a script, and Markdown ends its block at three more tags.
 * @type {Record<string, string | undefined>}
 */
const DEFUSED = { 1: '/script|!--', 2: '/script|!--|/pre|/style|/textarea' };

/**
 * In version 2 this comment stands before a text that begins with a blank, which would otherwise go with the
 * page's own. That can move the first row of a grid.
 */
const MARGIN = '// The text begins on the next line.\n';

/** In the first version that can hold the text. @param {string} text */
export function asScript(text) {
  const hasMargin = /^\s/.test(text) || text.startsWith(MARGIN);
  const version = hasMargin || /<\\*\/(pre|style|textarea)/i.test(text) ? 2 : 1;
  const content = text.replace(new RegExp(`<(?=\\\\*(${DEFUSED[version]}))`, 'gi'), '<\\').trimEnd();
  const attributes = `type="text/voidwalker"${version > 1 ? ` data-version="${version}"` : ''}`;
  return `<script ${attributes}>\n${hasMargin ? MARGIN : ''}${content}\n</script>`;
}

/**
 * Undoes `asScript`, and takes away the blank lines and the indentation that belong to the page.
 * @param {string} content
 * @param {string | null} [version]
 */
export function fromScript(content, version) {
  const defused = DEFUSED[version ?? 1];
  if (!defused) throw new Error(`The dungeon’s script is of version ${version}, which needs a newer game.`);
  const lines = content
    .replace(new RegExp(`<\\\\(?=\\\\*(${defused}))`, 'gi'), '<')
    .trimEnd()
    .split(/\r?\n/);
  const filled = lines.filter((line) => line.trim());
  let [indent] = filled[0]?.match(/^\s*/) ?? [''];
  for (const line of filled) while (!line.startsWith(indent)) indent = indent.slice(0, -1);
  const text = `${lines
    .slice(lines.indexOf(filled[0]))
    .map((line) => line.slice(indent.length))
    .join('\n')}\n`;
  return version === '2' && text.startsWith(MARGIN) ? text.slice(MARGIN.length) : text;
}

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * The lines that put a dungeon on a page. Markdown ends a block of HTML at a blank line, unless the block begins
 * with a script: hence the blank line before that. Older dialects pass on only the elements that they know.
 * @param {{ module: string, name: string, text: string, rules: number, link?: string }} embed
 */
export function embedOf({ module, name, text, rules, link }) {
  // An element shows its children until it is defined.
  const fallback = link ? `<a href="${escapeHtml(link)}">Play ${escapeHtml(name)} in VOIDWALKER</a>` : '';
  return `<script type="module" src="${escapeHtml(module)}"></script>
<div><void-walker rules="${rules}">

${asScript(text)}${fallback}</void-walker></div>
`;
}

const START_TAG = /<script\b(?=[^<>]*\stype=["']?text\/voidwalker["'\s>])([^<>]*)>/i;

/** Whether a text is a downloaded game, or an embed, perhaps among other lines. @param {string} text */
export const isPage = (text) =>
  (/^\s*</.test(text) || /^[ \t]*<script type=/im.test(text)) && START_TAG.test(text);

/** The dungeon in an embed or a downloaded game, if the text is one. It is never parsed as markup. */
export function dungeonInPage(/** @type {string} */ text) {
  const [, attributes, rest] = isPage(text) ? text.split(START_TAG, 3) : [];
  return (
    rest && fromScript(rest.split(/<\/script/i, 1)[0], attributes.match(/data-version=["']?(\d+)/i)?.[1])
  );
}

/** In a downloaded game, before its dungeon. @param {number} rules */
export const rulesMeta = (rules) => `<meta name="voidwalker-rules" content="${rules}" />`;

/** The rules that an embed or a downloaded game plays its dungeon under, if it says. @param {string} text */
export function rulesInPage(text) {
  if (!isPage(text)) return undefined;
  const [before] = text.split(START_TAG, 1);
  const element = before.match(/<void-walker\b[^<>]*>/gi)?.at(-1);
  const number = element
    ? element.match(/\srules\s*=\s*["']?\s*(\d{1,9})\b/i)
    : before.match(/<meta name="voidwalker-rules" content="(\d{1,9})"/);
  if (number) return Number(number[1]);
  // Downloads carried no number while there was only the first set.
  return !element && /<\/title>\s*$/.test(before) ? 1 : undefined;
}

/** @param {Element} element */
export const scriptWithin = (element) => element.querySelector('script[type="text/voidwalker" i]');

/** @type {(node: Node | null) => boolean} */
const isFollowed = (node) => Boolean(node && (node.nextSibling || isFollowed(node.parentNode)));

/**
 * The dungeon within an element. One that is defined early is attached at its start tag, so this waits until
 * the parser has left it.
 * @param {Element} element
 */
export async function dungeonWithin(element) {
  while (document.readyState === 'loading' && element.isConnected && !isFollowed(element))
    await new Promise((resolve) => setTimeout(resolve, PARSER_POLL_MS));
  const script = scriptWithin(element);
  return script ? fromScript(script.textContent, script.getAttribute('data-version')) : undefined;
}
