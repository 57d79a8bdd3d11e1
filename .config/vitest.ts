import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{shared,host,extension,scripts}/**/*.test.ts'], testTimeout: 20_000 },
});
