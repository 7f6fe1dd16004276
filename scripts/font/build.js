import { writeFileSync } from 'node:fs';
import { compress } from 'wawoff2';
import { buildFont, FONT_FILE } from './font.js';

const font = buildFont();
const woff2 = await compress(Buffer.from(font.toArrayBuffer()));
writeFileSync(FONT_FILE, woff2);
console.log(`${font.glyphs.length} glyphs, ${woff2.length} bytes`);
