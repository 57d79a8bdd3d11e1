import { build } from './workshop/fresh-build.ts';

build();
