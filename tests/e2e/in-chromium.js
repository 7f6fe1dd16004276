import { testEverythingIn } from './harness/every-test.js';

await testEverythingIn('chromium');
