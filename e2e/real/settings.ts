const { OLLAMA_BASE_URL, OLLAMA_MODEL } = process.env;
if (!OLLAMA_BASE_URL || !OLLAMA_MODEL) throw new Error('Run these tests with `npm run test:model`.');

/** The variables that name the real model. */
export const REAL = { LLM_PROVIDER: 'ollama', OLLAMA_BASE_URL, OLLAMA_MODEL };
