// Choosing a map, and being told what is wrong with one.

import { entriesOf } from '../../map/folder.js';
import { SAMPLES } from '../../map/sources.js';
import { button, dialog, row } from '../dom.js';
import { pickerButton } from '../transfer.js';
import { fileLine, fileList, refusalDialog } from './opening.js';
import { caption, detailedButton } from './title-parts.js';

/** @import { MapError } from '../../map/error.js' */
/** @import { Entry } from '../../map/source.js' */
/** @import { Mode } from '../../modes/mode.js' */
/** @import { Handler } from '../dom.js' */
/** @import { TitleChoices } from './title.js' */
/** @typedef {(entries: Entry[]) => unknown} TakeFiles */
/** @typedef {{ edit: Handler, showList?: Handler, showDrafts?: Handler }} MapCommands An empty list has no command. */

/**
 * The title screen's part.
 * @param {{ mode: Mode, current: string, start: Handler, showMaps: Handler, edit: Handler }} props
 * @returns {TitleChoices}
 */
export const mapChoices = ({ mode, current, start, showMaps, edit }) => ({
  caption: caption(mode.name, mode.pitch),
  actions: [
    detailedButton('Play', new Map(Object.entries(SAMPLES)).get(current) ?? current, start, 'primary'),
    button('Open a map', showMaps),
    button('Edit or paste', edit),
  ],
});

/** @param {Omit<MapCommands, 'edit'> & { openSample: (file: string) => unknown, openFiles: TakeFiles, back: Handler }} props */
export const openMapMenu = ({ openSample, openFiles, showList, showDrafts, back }) =>
  dialog(
    'Open a map',
    row(...openButtons(openFiles), listButton(showList), showDrafts && button('Drafts', showDrafts)),
    row('Samples', ...Object.entries(SAMPLES).map(([file, name]) => button(name, () => openSample(file)))),
    row(button('Back', back, 'primary back')),
  );

/**
 * The pause menu's part.
 * @param {MapCommands & { addTextures: TakeFiles }} props
 */
export const mapPauseChoices = ({ edit, addTextures, showList, showDrafts }) => [
  button('Edit the map', edit),
  addTexturesButton('Add textures', addTextures),
  listButton(showList),
  showDrafts && button('Drafts', showDrafts),
];

/** @param {TakeFiles} openFiles */
function openButtons(openFiles) {
  const open = (/** @type {File[]} */ files) => openFiles(entriesOf(files));
  return [
    pickerButton('Open files', { multiple: true }, open),
    pickerButton('Open a folder', { webkitdirectory: true }, open),
  ];
}

/** @type {(label: string, add: TakeFiles) => HTMLElement} */
export const addTexturesButton = (label, add) =>
  pickerButton(label, { multiple: true }, (files) => add(entriesOf(files)));

/** @param {Handler | undefined} showList */
const listButton = (showList) => showList && button('Other maps', showList);

/**
 * A folder's maps, each with the code of its refusal if it was refused.
 * @param {{ maps: { name: string, refusal?: string, isCurrent: boolean, open: Handler }[], back: Handler }} props
 */
export function mapListMenu({ maps, back }) {
  const lines = maps.map(({ name, refusal, isCurrent, open }) => {
    const note = [isCurrent && 'in view', refusal && `refused: ${refusal}`].filter(Boolean).join(', ');
    const line = fileLine(name, open, note, refusal ? 'enemy' : 'exit');
    line.setAttribute('aria-current', String(isCurrent));
    return line;
  });
  return fileList(`${lines.length} maps`, back, lines);
}

/** Scrolls a list that is shown to one of its maps, and focuses it. @type {(menu: HTMLElement, index: number) => void} */
export function focusMap(menu, index) {
  const line = menu.querySelectorAll('li')[index];
  // `scrollIntoView` would scroll the host's page too.
  line?.parentElement?.scrollTo(
    0,
    line.offsetTop - (line.parentElement.clientHeight - line.offsetHeight) / 2,
  );
  line?.querySelector('button')?.focus({ preventScroll: true });
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {MapError} props.error
 * @param {Handler} props.playLeniently
 * @param {Handler} props.edit
 * @param {Handler} props.retry
 * @param {TakeFiles} props.openFiles
 * @param {Handler | undefined} props.showList If the map is one of a folder's.
 * @param {Handler} props.back
 */
export const refusalMenu = ({ name, error, playLeniently, edit, retry, openFiles, showList, back }) =>
  refusalDialog(
    'map',
    name,
    error,
    row(
      error.lenientAccepts && button('Play anyway', playLeniently, 'primary'),
      !['too-large', 'unreadable'].includes(error.code) && button('Mend it in the editor', edit),
      ...(error.code === 'unreadable' ? [button('Try again', retry), ...openButtons(openFiles)] : []),
      listButton(showList),
      button('Back', back, error.lenientAccepts ? 'back' : 'primary back'),
    ),
  );
