// The module that embedders load. On a server it defines nothing, and a second copy exports the first one's class.

import { VoidWalker as ThisCopy } from './element.js';

const registry = globalThis.customElements;
if (registry && !registry.get('void-walker')) registry.define('void-walker', ThisCopy);

export const VoidWalker = /** @type {typeof ThisCopy} */ (registry?.get('void-walker') ?? ThisCopy);
