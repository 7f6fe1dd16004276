// Choosing a map, and being told what is wrong with one.

import { entriesOf, fromSample, SAMPLES } from '../../map/sources.js';
import { button, dialog, h, row } from '../dom.js';
import { pickerButton } from '../transfer.js';

/** @import { MapError } from '../../map/reader.js' */
/** @import { Source } from '../../map/sources.js' */
/** @import { Session } from '../../session.js' */

/**
 * The title screen's part.
 * @param {Session} session
 */
export function mapChoices(session) {
  const { maps } = session;
  const offer = (/** @type {File[]} */ files) => maps.offer(entriesOf(files));
  const others = Object.entries(SAMPLES).filter(([file]) => file !== maps.name);
  return [
    row(
      button(
        `Start: ${new Map(Object.entries(SAMPLES)).get(maps.name) ?? maps.name}`,
        () => session.resume(),
        'primary wide',
      ),
      ...others.map(([file, name]) => button(name, () => maps.open(fromSample(file)))),
    ),
    row(
      pickerButton('Open files', { multiple: true }, offer),
      pickerButton('Open a folder', { webkitdirectory: true }, offer),
      button('Edit or paste', () => maps.edit()),
      mapListButton(session),
    ),
  ];
}

/** @param {Session} session */
export const mapListButton = (session) =>
  session.maps.choices.length > 1 && button('Other maps', () => session.stage.showMenu(mapListMenu(session)));

/** @param {Session} session */
export function mapListMenu(session) {
  const { maps } = session;
  const lines = maps.choices.map((source) =>
    h(
      'li',
      {},
      button(source.name, () => maps.open(source)),
    ),
  );
  return dialog(
    `${lines.length} maps`,
    row(button('Back', () => session.showOwnMenu(), 'primary back')),
    h('ul', { className: 'list files', translate: false }, ...lines),
  );
}

/** @type {(session: Session, loss: string, open: () => unknown) => HTMLElement} */
export const lossMenu = (session, loss, open) =>
  dialog(
    'Open the map?',
    h('p', { className: 'pitch' }, `Opening it ${loss}.`),
    row(
      button('Back', () => session.showOwnMenu(), 'primary back'),
      button('Open it', open),
    ),
  );

/** @param {MapError} error */
export function refusalReport({ code, line, column, message, excerpt }) {
  const margin = String(excerpt.at(-1)?.line).length;
  const lines = excerpt.flatMap(({ line, before, marked, after }) => [
    `${String(line).padStart(margin)} │ ${before}`,
    ...(marked
      ? [h('mark', {}, marked), `${after}\n${' '.repeat(margin)} │ ${' '.repeat([...before].length)}^`]
      : []),
    '\n',
  ]);
  return h(
    'div',
    { className: 'refusal' },
    h('p', { className: 'enemy' }, excerpt.length > 0 ? `Line ${line}, column ${column}: ${code}` : code),
    h('p', {}, message),
    ...(excerpt.length > 0 ? [h('pre', { translate: false, tabIndex: 0 }, ...lines)] : []),
  );
}

/** @type {(session: Session, source: Source, error: MapError) => HTMLElement} */
export function refusalMenu(session, source, error) {
  const { maps } = session;
  const menu = dialog(
    error.code === 'unreadable' ? 'This map cannot be read' : 'This map is refused',
    h('p', { className: 'pitch' }, h('bdi', { translate: false }, source.name)),
    refusalReport(error),
    row(
      error.lenientAccepts && button('Play anyway', () => maps.open(source, true), 'primary'),
      !['too-large', 'unreadable'].includes(error.code) &&
        button('Mend it in the editor', () => maps.edit(source)),
      maps.choices.includes(source) && mapListButton(session),
      button('Back', () => session.showOwnMenu(), error.lenientAccepts ? 'back' : 'primary back'),
    ),
  );
  menu.role = 'alertdialog';
  return menu;
}
