// Choosing a map, and being told what is wrong with one.

import { entriesOf } from '../../map/folder.js';
import { fromSample, SAMPLES } from '../../map/sources.js';
import { button, row } from '../dom.js';
import { pickerButton } from '../transfer.js';
import { draftsButton, fileLine, fileList, refusalDialog } from './opening.js';

/** @import { MapError } from '../../map/error.js' */
/** @import { Entry } from '../../map/folder.js' */
/** @import { Source } from '../../map/sources.js' */
/** @import { MenuContext } from '../menus.js' */
/** @typedef {Pick<MenuContext, 'maps' | 'navigation'>} MapContext */

/**
 * The title screen's part.
 * @param {MapContext & Pick<MenuContext, 'game'>} context
 */
export function mapChoices(context) {
  const { maps, game } = context;
  const current = maps.source?.name ?? '';
  const others = Object.entries(SAMPLES).filter(([file]) => file !== current);
  return [
    row(
      button(
        `Start: ${new Map(Object.entries(SAMPLES)).get(current) ?? current}`,
        () => game.resume(),
        'primary wide',
      ),
      ...others.map(([file, name]) => button(name, () => maps.open(fromSample(file)))),
    ),
    row(
      ...openButtons(context),
      button('Edit or paste', () => maps.edit()),
      mapListButton(context),
      draftsButton(context.maps, context.navigation),
    ),
  ];
}

/**
 * The pause menu's part.
 * @param {MapContext} context
 */
export const mapPauseChoices = (context) => [
  button('Edit the map', () => context.maps.edit()),
  addTexturesButton('Add textures', (entries) => context.maps.addTextures(entries)),
  mapListButton(context),
  draftsButton(context.maps, context.navigation),
];

/** @param {MapContext} context */
function openButtons({ maps }) {
  const offer = (/** @type {File[]} */ files) => maps.offer(entriesOf(files));
  return [
    pickerButton('Open files', { multiple: true }, offer),
    pickerButton('Open a folder', { webkitdirectory: true }, offer),
  ];
}

/** @type {(label: string, add: (entries: Entry[]) => unknown) => HTMLElement} */
export const addTexturesButton = (label, add) =>
  pickerButton(label, { multiple: true }, (files) => add(entriesOf(files)));

/** @param {MapContext} context */
const mapListButton = (context) =>
  context.maps.choices.length > 1 && button('Other maps', () => showMapList(context));

/**
 * Shows the folder's maps, at the one that was chosen last.
 * @param {MapContext} context
 */
export function showMapList({ maps, navigation }) {
  const lines = maps.choices.map((source) => {
    const [code, isCurrent] = [maps.refusals.get(source), source === maps.source];
    const note = [isCurrent && 'in view', code && `refused: ${code}`].filter(Boolean).join(', ');
    const line = fileLine(source.name, () => maps.open(source), note, code ? 'enemy' : 'exit');
    line.setAttribute('aria-current', String(isCurrent));
    return line;
  });
  navigation.show(fileList(`${lines.length} maps`, navigation, lines));
  const place = lines.find((_, index) => maps.choices[index] === maps.chosen);
  // `scrollIntoView` would scroll the host's page too.
  place?.parentElement?.scrollTo(
    0,
    place.offsetTop - (place.parentElement.clientHeight - place.offsetHeight) / 2,
  );
  place?.querySelector('button')?.focus({ preventScroll: true });
}

/** @type {(context: MapContext, source: Source, error: MapError) => HTMLElement} */
export function refusalMenu(context, source, error) {
  const { maps } = context;
  return refusalDialog(
    'map',
    source.name,
    error,
    row(
      error.lenientAccepts && button('Play anyway', () => maps.open(source, true), 'primary'),
      !['too-large', 'unreadable'].includes(error.code) &&
        button('Mend it in the editor', () => maps.edit(source)),
      ...(error.code === 'unreadable'
        ? [button('Try again', () => maps.open(source)), ...openButtons(context)]
        : []),
      maps.choices.includes(source) && mapListButton(context),
      button('Back', context.navigation.home, error.lenientAccepts ? 'back' : 'primary back'),
    ),
  );
}
