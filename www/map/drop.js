// Files and folders that are dropped on the game, and text that is pasted into it.

/** @import { Entry } from './sources.js' */

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Entry[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const read = new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    // A broken link in a project is no reason to refuse the rest.
    return read.then(
      (file) => [{ file, path: entry.fullPath.slice(1) }],
      () => [],
    );
  }
  if (entry.name === '.git') return [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** A reader gives at most a hundred at a time. @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return (await Promise.all(found)).flat();
    found.push(...batch.map(filesUnder));
  }
}

/** @param {DataTransfer} transfer It empties once the event has passed, so it is read at once. */
async function filesOf(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === 'file');
  const lists = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(lists)).flat();
}

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 * @param {{ onFiles: (entries: Promise<Entry[]>) => void, onText: (text: string) => void }} handlers
 */
export function acceptDrops(host, signal, { onFiles, onText }) {
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles(filesOf(event.dataTransfer));
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData('text');
    const isTyping = host.shadowRoot?.activeElement?.matches('textarea, input:not([type])');
    if (text && host.matches(':focus-within') && !isTyping) onText(text);
  }

  host.addEventListener('dragover', onDrag, { signal });
  host.addEventListener('drop', onDrag, { signal });
  // With no field in focus, a browser may aim a paste at the page.
  document.addEventListener('paste', onPaste, { signal });
}
