import { watchWorker } from '../../offscreen/watchdog.ts';

void watchWorker();
