// Getting text and files in and out of the game.

import { messageOf } from '../errors.js';
import { button, h } from './dom.js';

/** Time for the browser to start the download. */
const URL_LIFE_MS = 10_000;

/** @type {(name: string, content: string | Blob) => void} */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** @type {(status: HTMLElement, reason: string, label: string, text: string) => void} */
function offerToCopyByHand(status, reason, label, text) {
  const field = h('textarea', { value: text, readOnly: true, wrap: 'off', ariaLabel: label });
  status.replaceChildren(`${reason} Copy it from here:`, field);
  field.select();
}

/**
 * It belongs in a row.
 * @param {string} label
 * @param {string | (() => string)} name
 * @param {() => string | Blob | Promise<string | Blob>} make
 */
export function downloadButton(label, name, make) {
  const note = h('p', { className: 'note wide', role: 'status' });
  const control = button(label, async () => {
    const fileName = typeof name === 'string' ? name : name();
    try {
      const made = make();
      const content = made instanceof Promise ? await made : made;
      download(fileName, content);
      if (window === window.top) return note.remove();
      // A sandboxed frame drops a download, and gives no sign that it has.
      const doubt = `If ${fileName} did not arrive, this page forbids downloads.`;
      control.parentElement?.append(note);
      if (typeof content === 'string') offerToCopyByHand(note, doubt, fileName, content);
      else note.textContent = doubt;
    } catch (error) {
      control.parentElement?.append(note);
      note.textContent = `${fileName} could not be made: ${messageOf(error)}`;
    }
  });
  return control;
}

/**
 * The ways to send a file that this browser has, the best first. The file must be ready, since a share sheet and the
 * clipboard open only to a click that waits for nothing. They belong in a row.
 * @param {File} file
 * @param {HTMLElement} status
 */
export function fileButtons(file, status) {
  async function share() {
    try {
      await navigator.share?.({ files: [file] });
    } catch (error) {
      const wasClosed = error instanceof DOMException && error.name === 'AbortError';
      if (!wasClosed) status.textContent = 'The browser refused to share it. Download it instead.';
    }
  }
  // Firefox lacks it before version 127.
  const Item = Reflect.get(window, 'ClipboardItem');
  async function copy() {
    try {
      await navigator.clipboard.write?.([new Item({ [file.type]: file })]);
      status.textContent = 'Copied.';
    } catch {
      status.textContent = 'The browser denies the clipboard. Download it instead.';
    }
  }
  const buttons = [
    navigator.canShare?.({ files: [file] }) && button('Share', share),
    // The only kind of file that every clipboard takes.
    file.type === 'image/png' && Item && button('Copy', copy),
    downloadButton('Download', file.name, () => file),
  ].flatMap((each) => each || []);
  buttons[0].classList.add('primary');
  return buttons;
}

/**
 * @param {string} label
 * @param {{ multiple?: boolean, webkitdirectory?: boolean, accept?: string }} kind
 * @param {(files: File[]) => unknown} onPicked
 */
export function pickerButton(label, kind, onPicked) {
  const input = h('input', { type: 'file', hidden: true, ...kind });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    // So that picking the same file again, once mended, is a change.
    input.value = '';
    if (files.length > 0) onPicked(files);
  };
  return h(
    'span',
    {},
    button(label, () => input.click()),
    input,
  );
}

/**
 * @param {string} label
 * @param {() => string | Promise<string>} make Safari denies the clipboard unless a promise has already settled.
 * @param {HTMLElement} status Where the clipboard is denied, the text is put here to be copied by hand.
 * @param {(text: string) => string[] | Promise<string[]>} [warn] What will go wrong once it is sent. Each
 *   completes "Copied, but".
 */
export const copyButton = (label, make, status, warn) =>
  button(label, async () => {
    const text = await make();
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      isCopied = false;
    }
    const warnings = ((await warn?.(text)) ?? []).join('. Also, ');
    if (isCopied) status.textContent = warnings ? `Copied, but ${warnings}.` : 'Copied.';
    else {
      const reason = `The browser denies the clipboard.${warnings && ` Note that ${warnings}.`}`;
      offerToCopyByHand(status, reason, label, text);
    }
  });
