// Getting text and files in and out of the game.

import { button, h } from './dom.js';

/** Time for the browser to start the download. */
const URL_LIFE_MS = 10_000;

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** @type {(status: HTMLElement, reason: string, label: string, text: string) => void} */
function offerToCopyByHand(status, reason, label, text) {
  const field = h('textarea', { value: text, readOnly: true, wrap: 'off', ariaLabel: label });
  status.replaceChildren(`${reason} Copy it from here:`, field);
  field.select();
}

/** It belongs in a row. @type {(label: string, name: string, text: () => string) => HTMLButtonElement} */
export function downloadButton(label, name, text) {
  const note = h('p', { className: 'note wide', role: 'status' });
  const control = button(label, () => {
    const content = text();
    download(name, content);
    if (window === window.top) return;
    // A sandboxed frame drops a download, and gives no sign that it has.
    control.parentElement?.append(note);
    offerToCopyByHand(note, `If ${name} did not arrive, this page forbids downloads.`, name, content);
  });
  return control;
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
 * @param {() => string} text
 * @param {HTMLElement} status Where the clipboard is denied, the text is put here to be copied by hand.
 */
export const copyButton = (label, text, status) =>
  button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      status.textContent = 'Copied.';
    } catch {
      offerToCopyByHand(status, 'The browser denies the clipboard.', label, text());
    }
  });
