import { writeFileSync } from 'node:fs';
import { compress } from 'wawoff2';
import { BITMAPS_FILE, buildBitmaps, buildCoverage, buildFont, COVERAGE_FILE, FONT_FILE } from './font.js';

const font = buildFont();
const woff2 = await compress(Buffer.from(font.toArrayBuffer()));
writeFileSync(FONT_FILE, woff2);
writeFileSync(COVERAGE_FILE, buildCoverage());
writeFileSync(BITMAPS_FILE, buildBitmaps());
console.log(`${font.glyphs.length} glyphs, ${woff2.length} bytes`);
