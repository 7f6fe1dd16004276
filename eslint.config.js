import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['.tools/', 'dist/', 'target/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['www/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**'], languageOptions: { globals: globals.node } },
  // These run in Node and hand functions to a browser.
  {
    files: ['tests/**', 'benches/**', 'scripts/browser/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // The test harness defines these in the page.
  { files: ['tests/**'], languageOptions: { globals: { game: 'readonly', display: 'readonly' } } },
];
