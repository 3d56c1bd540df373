import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts,bench}/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // No test measures time. This only stops a hang, and leaves room for a busy machine.
    testTimeout: 120_000,
  },
});
