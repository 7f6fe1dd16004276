// The editor, as it is set up for a map.

import { fileNameOf } from '../editor/draft-line.js';
import { Editor } from '../editor/editor.js';
import { describeValid } from '../editor/diagnostics.js';
import { WorkingDraft } from '../editor/working-draft.js';
import { forKeys, toggle } from '../ui/dom.js';
import { addTexturesButton } from '../ui/menus/maps.js';
import { downloadButton } from '../ui/transfer.js';
import { asMapError } from './error.js';

/** @import { Diagnostics } from '../editor/diagnostics.js' */
/** @import { Backups } from '../session/backups.js' */
/** @import { Draft, Drafts } from '../session/drafts.js' */
/** @import { Version } from './loader.js' */
/** @import { MapReader, Reading } from './reader.js' */
/** @import { Entry } from './source.js' */

/** Bytes. A text field is too slow with more. */
export const LARGEST_EDITABLE = 2 << 20;

/** The name of a map that came as text. */
export const PASTED = 'pasted.cub';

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
 * @param {Backups} setup.backups
 * @param {(version: Version) => Promise<Reading>} setup.show
 * @param {(entries: Entry[]) => unknown} setup.addTextures
 * @param {() => void} setup.close
 */
export function mapEditor({ reader, draft: opened, drafts, backups, show, addTextures, close }) {
  const draft = new WorkingDraft({ drafts, draft: opened, newName: PASTED });
  let { lenient } = opened;
  /** @param {boolean} on */
  function setLenient(on) {
    lenient = on;
    editor.check();
  }
  /** @param {string} text */
  function read(text) {
    if (draft.current.lenient !== lenient) draft.amend({ lenient });
    return show({ reader, text: new TextEncoder().encode(text), lenient }).then(accepted, refused);
  }
  const editor = new Editor({
    kind: 'Map',
    draft,
    backups,
    isWhole,
    close,
    read,
    tools: [
      downloadButton(
        'Download',
        () => fileNameOf(draft.name),
        () => draft.text,
      ),
      addTexturesButton('Textures', addTextures),
      toggle('Lenient', lenient, setLenient),
    ],
  });
  return editor;
}
