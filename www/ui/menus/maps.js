// Choosing a map, and being told what is wrong with one.

import { entriesOf, fromSample, SAMPLES } from '../../map/sources.js';
import { button, dialog, h, row } from '../dom.js';
import { pickerButton } from '../transfer.js';

/** @import { MapError } from '../../map/reader.js' */
/** @import { Source } from '../../map/sources.js' */
/** @import { MenuContext, Navigation } from '../menus.js' */
/** @typedef {Pick<MenuContext, 'maps' | 'navigation'>} MapContext */

/**
 * The title screen's part.
 * @param {MapContext & Pick<MenuContext, 'game'>} context
 */
export function mapChoices(context) {
  const { maps } = context;
  const offer = (/** @type {File[]} */ files) => maps.offer(entriesOf(files));
  const others = Object.entries(SAMPLES).filter(([file]) => file !== maps.name);
  return [
    row(
      button(
        `Start: ${new Map(Object.entries(SAMPLES)).get(maps.name) ?? maps.name}`,
        () => context.game.resume(),
        'primary wide',
      ),
      ...others.map(([file, name]) => button(name, () => maps.open(fromSample(file)))),
    ),
    row(
      pickerButton('Open files', { multiple: true }, offer),
      pickerButton('Open a folder', { webkitdirectory: true }, offer),
      button('Edit or paste', () => maps.edit()),
      mapListButton(context),
    ),
  ];
}

/** @param {MapContext} context */
export const mapListButton = (context) =>
  context.maps.choices.length > 1 &&
  button('Other maps', () => context.navigation.show(mapListMenu(context)));

/** @param {MapContext} context */
export function mapListMenu(context) {
  const { maps } = context;
  const lines = maps.choices.map((source) =>
    h(
      'li',
      {},
      button(source.name, () => maps.open(source)),
    ),
  );
  return dialog(
    `${lines.length} maps`,
    row(button('Back', context.navigation.home, 'primary back')),
    h('ul', { className: 'list files', translate: false }, ...lines),
  );
}

/** @type {(navigation: Navigation, loss: string, open: () => unknown) => HTMLElement} */
export const lossMenu = (navigation, loss, open) =>
  dialog(
    'Open the map?',
    h('p', { className: 'pitch' }, `Opening it ${loss}.`),
    row(
      button('Back', () => navigation.home(), 'primary back'),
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

/** @type {(context: MapContext, source: Source, error: MapError) => HTMLElement} */
export function refusalMenu(context, source, error) {
  const { maps } = context;
  const menu = dialog(
    error.code === 'unreadable' ? 'This map cannot be read' : 'This map is refused',
    h('p', { className: 'pitch' }, h('bdi', { translate: false }, source.name)),
    refusalReport(error),
    row(
      error.lenientAccepts && button('Play anyway', () => maps.open(source, true), 'primary'),
      !['too-large', 'unreadable'].includes(error.code) &&
        button('Mend it in the editor', () => maps.edit(source)),
      maps.choices.includes(source) && mapListButton(context),
      button('Back', context.navigation.home, error.lenientAccepts ? 'back' : 'primary back'),
    ),
  );
  menu.role = 'alertdialog';
  return menu;
}
