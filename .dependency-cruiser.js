// Rules for the imports of www/, those of JSDoc types included.

export default {
  forbidden: [
    { name: 'no-circular', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'only-the-session-imports-wiring',
      comment: 'A menu takes the data and commands that it uses, and never the whole application.',
      severity: 'error',
      from: { pathNot: ['^www/wiring/', '^www/session\\.js$'] },
      to: { path: '^www/wiring/' },
    },
  ],
  options: { includeOnly: '^www/', detectJSDocImports: true, tsPreCompilationDeps: true },
};
