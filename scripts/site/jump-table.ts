import type { Plugin } from 'vite';

const TABLE = /^const JUMP_COEFS = ".*";$/m;

/**
 * The shuffle's generator carries a table for jumping ahead, which dealing never does. A bundler cannot tell, since a
 * method reads it, and it would be 2.5 kB of the first download. Without it a jump throws rather than going wrong.
 */
export function withoutJumpTable(): Plugin {
  return {
    name: 'without-jump-table',
    apply: 'build',
    transform(code, id) {
      return /pure-rand.*mersenne\.js$/.test(id)
        ? { code: code.replace(TABLE, 'const JUMP_COEFS = null;'), map: null }
        : null;
    },
  };
}
