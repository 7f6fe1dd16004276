// Choosing a dungeon, making one, and being told what is wrong with one.

import { fromExample, fromFile, fromText, STARTER } from '../../dungeon/sources.js';
import { entriesOf } from '../../map/folder.js';
import { button, dialog, h, row } from '../dom.js';
import { describeRun } from '../storage-wording.js';
import { pickerButton } from '../transfer.js';
import { draftsButton, fileList, refusalDialog } from './opening.js';

/** @import { DungeonEditor } from '../../dungeon/editor.js' */
/** @import { DungeonError } from '../../dungeon/reader.js' */
/** @import { Example, Source } from '../../dungeon/sources.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { MenuContext } from '../menus.js' */
/** @typedef {Pick<MenuContext, 'dungeons' | 'navigation'>} DungeonContext */

/**
 * The title screen's part. One who came for a dungeon is led to play it, and anyone else to make one.
 * @param {MenuContext} context
 */
export function dungeonChoices({ dungeons, game, navigation, profile }) {
  const { engine, name, status } = game.run;
  const [latest] = dungeons.drafts;
  const saved = profile.stored.saves().runs.find((run) => run.status.custom?.hash === status.custom?.hash);
  const isStarter = engine.dungeonText() === STARTER;
  const pitch = isStarter
    ? ['Type a dungeon, and it is a game.']
    : [h('b', { translate: false }, h('bdi', {}, name)), ': a dungeon that someone typed.'];
  const choices = isStarter
    ? [latest && button(`Go on making: ${latest.name}`, () => dungeons.editDraft(latest), 'wide')]
    : [
        saved &&
          button(`Continue: ${describeRun(saved, 'custom')}`, () => game.continueRun(saved.name), 'wide'),
        button(`Play: ${name}`, () => game.resume(), 'wide'),
        button(latest?.original === engine.dungeonText() ? 'Go on editing' : 'Edit its text', () =>
          dungeons.editLevel(),
        ),
      ];
  const starts = row(
    ...choices,
    button('Make a dungeon', () => dungeons.editNew()),
  );
  starts.firstElementChild?.classList.add('primary', 'wide');
  return [
    h('p', { className: 'pitch' }, ...pitch),
    starts,
    row(
      button('Examples', () => dungeons.showExamples()),
      pickerButton('Open a file', {}, (files) => dungeons.play(fromFile(entriesOf(files)[0]))),
      draftsButton(dungeons, navigation),
    ),
  ];
}

/** For the pause menu, in any mode whose level has a text. @param {Pick<MenuContext, 'dungeons' | 'game'>} context */
export const editButton = ({ dungeons, game }) =>
  ['abyss', 'descent', 'custom'].includes(game.run.status.mode) &&
  button('Edit this level', () => dungeons.editLevel());

/** @type {(context: DungeonContext, examples: Example[]) => void} */
export function showExamples({ dungeons, navigation }, examples) {
  const lines = examples.map((example) => {
    const source = fromExample(example);
    const play = button(example.title, () => dungeons.play(source));
    const edit = button('Edit', () => dungeons.edit(source));
    play.append(h('small', { className: 'note' }, example.about));
    edit.setAttribute('aria-label', `Edit ${example.title}`);
    return h('li', { className: 'example' }, play, edit);
  });
  navigation.show(fileList('Examples', navigation, lines));
}

/** @type {(context: DungeonContext, source: Source, error: DungeonError, text?: string) => HTMLElement} */
export const refusalMenu = ({ dungeons, navigation }, source, error, text) =>
  refusalDialog(
    'dungeon',
    source.name,
    error,
    row(
      text !== undefined &&
        error.code !== 'too-large' &&
        button('Mend it in the editor', () => dungeons.edit(fromText(source.name, text))),
      error.code === 'unreadable' && button('Try again', () => dungeons.play(source)),
      button('Back', navigation.home, 'primary back'),
    ),
  );

/** How an author's try ends. It fits beside the editor. @type {(editor: DungeonEditor, run: Run) => HTMLElement} */
export const trialMenu = (editor, { end, status }) =>
  dialog(
    end?.ending(status).title ?? '',
    row(
      button('Again', () => editor.play(), 'primary', 'Enter'),
      button('Back to the text', () => editor.returnToText(), 'back', 'Esc'),
    ),
  );
