import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,host,extension,scripts}/**/*.test.ts'],
    testTimeout: 20_000,
    // By default one core is left free, which on two cores is half of them.
    maxWorkers: '100%',
  },
});
