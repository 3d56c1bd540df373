import type { Plugin } from 'vite';

const HINT = '//# allFunctionsCalledOnLoad\n';
/** The modules that a tap runs through, besides those that drew the first cards. */
const TAP_CODE =
  /src[\\/](web[\\/]table[\\/](interaction|hand|marks|table)|wording[\\/](moves|refusals)|core[\\/]play[\\/]assist)\.ts$/;

/**
 * Chromium compiles a function when it is first called, which would slow the first taps of a visit. With this comment
 * at the head of a script it compiles them all as the script arrives, away from the main thread.
 */
export function compileAhead(): Plugin {
  return {
    name: 'compile-ahead',
    apply: 'build',
    generateBundle: {
      // After Vite has put its own lines at the head.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.moduleIds.some((id) => TAP_CODE.test(id))) file.code = HINT + file.code;
        }
      },
    },
  };
}
