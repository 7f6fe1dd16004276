// The editor, as it is set up for a map.

import { Editor } from '../editor/editor.js';
import { describeValid } from '../editor/diagnostics.js';
import { forKeys, toggle } from '../ui/dom.js';
import { addTexturesButton } from '../ui/menus/maps.js';
import { downloadButton } from '../ui/transfer.js';
import { asMapError } from './error.js';

/** @import { Draft } from '../core/voidwalker.js' */
/** @import { Diagnostics } from '../editor/diagnostics.js' */
/** @import { Drafts } from '../session/drafts.js' */
/** @import { Version } from './loader.js' */
/** @import { MapReader, Reading } from './reader.js' */
/** @import { Entry } from './source.js' */

/** Bytes. A text field is too slow with more. */
export const LARGEST_EDITABLE = 2 << 20;

/** It has a wall's texture and a row of the grid. @param {string} text */
const isWhole = (text) => /^\s*(NO|SO|WE|EA)\b/im.test(text) && /^[ \t]*[01]/m.test(text);

/** @type {(reading: Reading) => Diagnostics} */
function accepted({ warnings, forgiven }) {
  const summary = forgiven
    ? `The map plays only with Lenient on: the strict rules refuse it as ${forgiven.code}.`
    : describeValid('map', warnings);
  return { summary: [summary, forKeys(' Click the view to walk.')], warnings, forgiven };
}

/** @type {(error: unknown) => Diagnostics} */
function refused(error) {
  const refusal = asMapError(error);
  const hope = refusal.lenientAccepts ? 'With Lenient on, it plays. ' : '';
  return { summary: [hope, 'The view shows the last map that was accepted.'], warnings: [], refusal };
}

/**
 * @param {object} setup
 * @param {MapReader} setup.reader
 * @param {Draft} setup.draft
 * @param {Drafts} setup.drafts
 * @param {(version: Version) => Promise<Reading>} setup.show
 * @param {(entries: Entry[]) => unknown} setup.addTextures
 * @param {() => void} setup.close
 */
export function mapEditor({ reader, draft, drafts, show, addTextures, close }) {
  const fileName = reader.source.name.split('/').at(-1) || 'map.cub';
  /** @param {boolean} on */
  function setLenient(on) {
    draft.lenient = on;
    editor.keep();
  }
  const editor = new Editor({
    kind: 'Map',
    draft,
    drafts,
    isWhole,
    close,
    read: (text) =>
      show({ reader, text: new TextEncoder().encode(text), lenient: draft.lenient }).then(accepted, refused),
    tools: [
      downloadButton('Download', fileName, () => draft.text),
      addTexturesButton('Textures', addTextures),
      toggle('Lenient', draft.lenient, setLenient),
    ],
  });
  editor.name.textContent = fileName;
  return editor;
}
