// What scripts/bundle/build.js defines.

/** Whether the wasm is served in the form that unpack.js takes. */
declare const IS_PACKED: boolean;
