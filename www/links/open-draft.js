// Notes which draft the editor has open, in the entry of the browser's history, so that a reload returns to it.
// Only the game's own page may do so.

/** @typedef {{ id: string, original: string }} OpenDraft One that is unchanged is not stored, and so needs its text. */

/** A changed attribute starts another game on the same page, which is no reload. */
let isAsLoaded = true;

/** @returns {OpenDraft | undefined} */
export const notedDraft = () => history.state?.openDraft;

/** The draft that was open before the page was loaded, until another is noted. */
export const draftToReopen = () => (isAsLoaded ? notedDraft() : undefined);

/** @param {OpenDraft | undefined} draft */
export function noteOpenDraft(draft) {
  isAsLoaded = false;
  if (draft?.id === notedDraft()?.id) return;
  const openDraft = draft && { id: draft.id, original: draft.original };
  replaceEntry({ ...history.state, openDraft });
}

/** @type {(state: object, url?: URL) => void} */
export function replaceEntry(state, url) {
  try {
    history.replaceState(state, '', url);
  } catch {
    // A sandboxed frame may forbid it, and Safari limits how often it is done. The game plays all the same.
  }
}
