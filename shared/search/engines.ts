import { bing } from './bing.ts';
import { brave } from './brave.ts';
import { duckduckgo } from './duckduckgo.ts';
import type { Engine, EngineName } from './engine.ts';
import { google } from './google.ts';
import { youtube } from './youtube.ts';

export const ENGINES: Record<EngineName, Engine> = { duckduckgo, bing, google, brave, youtube };
