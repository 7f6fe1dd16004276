// Choosing a dungeon, making one, and being told what is wrong with one.

import { STARTER } from '../../dungeon/sources.js';
import { button, dialog, h, row } from '../dom.js';
import { describeRun } from '../storage-wording.js';
import { pickerButton } from '../transfer.js';
import { fileList, refusalDialog } from './opening.js';

/** @import { SavedRun } from '../../core/voidwalker.js' */
/** @import { DungeonError } from '../../dungeon/reader.js' */
/** @import { Example } from '../../dungeon/sources.js' */
/** @import { Draft } from '../../session/drafts.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler } from '../dom.js' */

/**
 * The title screen's part. One who came for a dungeon is led to play it, and anyone else to make one.
 * @param {object} props
 * @param {Run} props.run
 * @param {Draft | undefined} props.latestDraft
 * @param {Draft | undefined} props.ownDraft The one that this dungeon is, or has since become.
 * @param {SavedRun | undefined} props.saved A run of this dungeon.
 * @param {Handler} props.start
 * @param {(name: string) => void} props.continueRun
 * @param {Handler} props.editLevel
 * @param {(draft: Draft) => unknown} props.editDraft
 * @param {(text: string) => unknown} props.editCopy
 * @param {Handler} props.editNew
 * @param {(file: File) => unknown} props.openFile
 * @param {Handler} props.showExamples
 * @param {Handler | undefined} props.showDrafts
 */
export function dungeonChoices({ run: { engine, name }, latestDraft: latest, ownDraft, saved, ...commands }) {
  const isStarter = engine.dungeonText() === STARTER;
  const pitch = isStarter
    ? ['Type a dungeon, and it is a game.']
    : [h('b', { translate: false }, h('bdi', {}, name)), ': a dungeon that someone typed.'];
  const choices = isStarter
    ? [latest && button(`Go on making: ${latest.name}`, () => commands.editDraft(latest), 'wide')]
    : [
        saved &&
          button(`Continue: ${describeRun(saved, 'custom')}`, () => commands.continueRun(saved.name), 'wide'),
        button(`Play: ${name}`, commands.start, 'wide'),
        ownDraft && button('Go on editing', () => commands.editDraft(ownDraft)),
        !ownDraft && button('Edit its text', commands.editLevel),
        ownDraft &&
          ownDraft.text !== engine.dungeonText() &&
          button('Edit this version', () => commands.editCopy(engine.dungeonText() ?? '')),
      ];
  const starts = row(...choices, button('Make a dungeon', commands.editNew));
  starts.firstElementChild?.classList.add('primary', 'wide');
  return [
    h('p', { className: 'pitch' }, ...pitch),
    starts,
    row(
      button('Examples', commands.showExamples),
      pickerButton('Open a file', {}, ([file]) => commands.openFile(file)),
      commands.showDrafts && button('Drafts', commands.showDrafts),
    ),
  ];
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
