// Choosing a dungeon, making one, and being told what is wrong with one.

import { STARTER } from '../../dungeon/sources.js';
import { MODES } from '../../modes.js';
import { button, dialog, h, row } from '../dom.js';
import { describeRun } from '../storage-wording.js';
import { pickerButton } from '../transfer.js';
import { fileList, refusalDialog } from './opening.js';
import { caption, detailedButton } from './title-parts.js';

/** @import { SavedRun } from '../../core/voidwalker.js' */
/** @import { DungeonError } from '../../dungeon/reader.js' */
/** @import { Example } from '../../dungeon/sources.js' */
/** @import { Draft } from '../../session/drafts.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler } from '../dom.js' */
/** @import { TitleChoices } from './title.js' */

/**
 * @typedef {object} MakeCommands
 * @property {Draft | undefined} latestDraft
 * @property {(draft: Draft) => unknown} editDraft
 * @property {Handler} editNew
 * @property {(file: File) => unknown} openFile
 * @property {Handler} showExamples
 * @property {Handler | undefined} showDrafts
 */

/** The buttons that open the editor, and those that open a list or a file. @param {MakeCommands} commands */
const makeButtons = ({ latestDraft: latest, editDraft, editNew, openFile, showExamples, showDrafts }) => [
  [
    latest && detailedButton('Go on making', latest.name, () => editDraft(latest), 'primary'),
    button('Make a dungeon', editNew, latest ? '' : 'primary'),
  ],
  [
    button('Examples', showExamples),
    pickerButton('Open a file', {}, ([file]) => openFile(file)),
    showDrafts && button('Drafts', showDrafts),
  ],
];

/** @type {(commands: MakeCommands, back: Handler) => HTMLElement} */
export function makeMenu(commands, back) {
  const [starts, others] = makeButtons(commands);
  return dialog(
    'Make',
    h('p', { className: 'pitch' }, MODES.custom.pitch),
    row(...starts),
    row(...others, button('Back', back, 'back')),
  );
}

/**
 * The title screen's part. One who came for a dungeon is led to play it, and anyone else to make one.
 * @param {object} props
 * @param {Run} props.run
 * @param {MakeCommands} props.make
 * @param {Draft | undefined} props.ownDraft The one that this dungeon is, or has since become.
 * @param {SavedRun | undefined} props.saved A run of this dungeon.
 * @param {Handler} props.start
 * @param {(name: string) => void} props.continueRun
 * @param {Handler} props.editLevel
 * @param {(text: string) => unknown} props.editCopy
 * @param {Handler} props.showMake
 * @returns {TitleChoices}
 */
export function dungeonChoices({ run: { engine, name, mode }, make, ownDraft, saved, ...commands }) {
  const text = engine.dungeonText() ?? '';
  if (text === STARTER) return { caption: caption(mode.name, mode.pitch), actions: makeButtons(make).flat() };
  return {
    caption: caption(h('bdi', { translate: false }, name), 'A dungeon that someone typed.'),
    actions: [
      saved &&
        detailedButton(
          'Continue',
          describeRun(saved, 'custom'),
          () => commands.continueRun(saved.name),
          'primary continue',
        ),
      saved ? button('New run', commands.start) : detailedButton('Play', name, commands.start, 'primary'),
      ownDraft
        ? button('Go on editing', () => make.editDraft(ownDraft))
        : button('Edit its text', commands.editLevel),
      ownDraft && ownDraft.text !== text && button('Edit this version', () => commands.editCopy(text)),
      button('Make', commands.showMake),
    ],
  };
}

/** @param {{ examples: Example[], play: (example: Example) => unknown, edit: (example: Example) => unknown, back: Handler }} props */
export function examplesMenu({ examples, play, edit, back }) {
  const lines = examples.map((example) => {
    const playButton = button(example.title, () => play(example));
    const editButton = button('Edit', () => edit(example));
    playButton.append(h('small', { className: 'note' }, example.about));
    editButton.setAttribute('aria-label', `Edit ${example.title}`);
    return h('li', { className: 'example' }, playButton, editButton);
  });
  return fileList('Examples', back, lines);
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {DungeonError} props.error
 * @param {Handler | undefined} props.edit Absent if no text could be read.
 * @param {Handler} props.retry
 * @param {Handler} props.back
 */
export const refusalMenu = ({ name, error, edit, retry, back }) =>
  refusalDialog(
    'dungeon',
    name,
    error,
    row(
      edit && error.code !== 'too-large' && button('Mend it in the editor', edit),
      error.code === 'unreadable' && button('Try again', retry),
      button('Back', back, 'primary back'),
    ),
  );

/**
 * How an author's try ends. It fits beside the editor.
 * @param {{ run: Run, playAgain: Handler, returnToText: Handler }} props
 */
export const trialMenu = ({ run: { end, status }, playAgain, returnToText }) =>
  dialog(
    end?.ending(status).title ?? '',
    row(
      button('Again', playAgain, 'primary', 'Enter'),
      button('Back to the text', returnToText, 'back harmless', 'Esc'),
    ),
  );
