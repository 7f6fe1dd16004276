// The module that embedders load.

import { VoidWalker } from './element.js';

if (!customElements.get('void-walker')) customElements.define('void-walker', VoidWalker);

export { VoidWalker };
