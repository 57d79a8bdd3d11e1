import { defineConfig } from '@playwright/test';

// The tests spread over the workers, and with `--shard 1/2` and `--shard 2/2` over machines too.
export default defineConfig({ fullyParallel: true, workers: 2, timeout: 60_000, reporter: 'list' });
