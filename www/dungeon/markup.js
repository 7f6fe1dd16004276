// A dungeon's text as a script element of a page: writing one, and reading one.

const PARSER_POLL_MS = 20;

/** Only a closing tag or a comment's start can change where a script ends. A backslash after the `<` defuses both. */
export const asScript = (/** @type {string} */ text) =>
  `<script type="text/voidwalker">\n${text.replace(/<(?=\\*(\/script|!--))/gi, '<\\').trimEnd()}\n</script>`;

/** Undoes `asScript`, and takes away the blank lines and the indentation that belong to the page. */
export function fromScript(/** @type {string} */ content) {
  const lines = content
    .replace(/<\\(?=\\*(\/script|!--))/gi, '<')
    .trimEnd()
    .split(/\r?\n/);
  const filled = lines.filter((line) => line.trim());
  let [indent] = filled[0]?.match(/^\s*/) ?? [''];
  for (const line of filled) while (!line.startsWith(indent)) indent = indent.slice(0, -1);
  return `${lines
    .slice(lines.indexOf(filled[0]))
    .map((line) => line.slice(indent.length))
    .join('\n')}\n`;
}

/** The dungeon in an embed or a downloaded game, if the text is one. It is never parsed as markup. */
export function dungeonInPage(/** @type {string} */ text) {
  const [, rest] = /^\s*</.test(text) ? text.split(/<script type=["']?text\/voidwalker["']?>/i, 2) : [];
  return rest && fromScript(rest.split(/<\/script/i, 1)[0]);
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
  return script ? fromScript(script.textContent) : undefined;
}
