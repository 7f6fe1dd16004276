// What is printed on the key at each position.

/** @type {Record<string, string>} */
const SYMBOLS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** Only some browsers tell, and only to some pages. @type {Map<string, string> | undefined} */
let layout;

export async function learnLayout() {
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } }} */ (
    navigator
  );
  layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
}

/** @param {string} code */
export const keyName = (code) =>
  SYMBOLS[code] ??
  layout?.get(code)?.toUpperCase() ??
  code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
