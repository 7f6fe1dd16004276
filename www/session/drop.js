// Files, folders and text that are dropped on the game, or pasted into it.

/** @import { LoadContext } from '../ui/loading.js' */
/** @import { Entry } from '../map/source.js' */
/** @typedef {(context: LoadContext) => Promise<Entry[] | undefined>} Listing It gives nothing if it is stopped. */

const FIELD = 'textarea, input:not([type])';

/**
 * Each read asks for the file anew, so one that was mended on disk is read as it is now.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File>}
 */
const fileOf = (entry) =>
  new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));

/**
 * @param {FileSystemEntry} entry
 * @param {AbortSignal} signal
 * @param {(file: Entry) => void} onFile
 */
async function walk(entry, signal, onFile) {
  if (entry.isFile) return onFile({ path: entry.fullPath.slice(1), read: () => fileOf(entry) });
  if (entry.name === '.git') return;
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  while (!signal.aborted) {
    /** A reader gives at most a hundred at a time. @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => {
      reader.readEntries(resolve, reject);
      signal.onabort = () => resolve([]);
    });
    if (batch.length === 0) return;
    for (const child of batch) await walk(child, signal, onFile);
  }
}

/**
 * @param {DataTransfer} transfer It empties once the event has passed, so it is read at once.
 * @returns {Listing}
 */
function listingOf(transfer) {
  const items = [...transfer.items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  return async ({ signal, report }) => {
    /** @type {Entry[]} */
    const found = [];
    for (const { entry, file } of items) {
      if (entry?.isDirectory) await walk(entry, signal, (each) => report(`${found.push(each)} files so far`));
      // What is dragged from another page has no place on disk.
      else if (file)
        found.push({ path: file.name, read: async () => (entry ? fileOf(entry).catch(() => file) : file) });
    }
    return signal.aborted ? undefined : found;
  };
}

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 * @param {{ onFiles: (list: Listing) => void, onText: (text: string) => void }} handlers
 */
export function acceptDrops(host, signal, { onFiles, onText }) {
  /** @param {DragEvent} event */
  function onDrag(event) {
    const { dataTransfer, type } = event;
    const hasFiles = dataTransfer?.types.includes('Files');
    const isOverField = /** @type {Element} */ (event.composedPath()[0]).matches(FIELD);
    if (!dataTransfer || (!hasFiles && (isOverField || !dataTransfer.types.includes('text/plain')))) return;
    event.preventDefault();
    if (type !== 'drop') return;
    if (hasFiles) onFiles(listingOf(dataTransfer));
    else onText(dataTransfer.getData('text'));
  }

  /** @param {ClipboardEvent} event */
  function onPaste({ clipboardData }) {
    if (!clipboardData || !host.matches(':focus') || host.shadowRoot?.activeElement?.matches(FIELD)) return;
    const [text, files] = [clipboardData.getData('text'), [...(clipboardData.files ?? [])]];
    // A copied file may come with its name as text, and copied text with a picture of itself.
    if (files.some(({ type }) => !text || !type.startsWith('image/'))) onFiles(listingOf(clipboardData));
    else if (text) onText(text);
  }

  host.addEventListener('dragover', onDrag, { signal });
  host.addEventListener('drop', onDrag, { signal });
  // With no field in focus, a browser may aim a paste at the page.
  document.addEventListener('paste', onPaste, { signal });
}
