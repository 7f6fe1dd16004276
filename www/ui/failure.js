import { messageOf } from '../errors.js';
import { h } from './dom.js';

/**
 * Styled here, because the stylesheets may be what failed to load.
 * @param {unknown} error
 */
export function failureNotice(error) {
  const isLasting = error instanceof DOMException && error.name === 'NotSupportedError';
  const advice = isLasting ? '' : '\nReload the page to try again.';
  const notice = h('p', { role: 'alert' }, `VOIDWALKER cannot run.\n${messageOf(error)}${advice}`);
  notice.style.cssText =
    'margin:0;padding:2em;background:#000;color:#ffb4a8;font:16px/1.6 monospace;white-space:pre-wrap;overflow-wrap:anywhere';
  return notice;
}
