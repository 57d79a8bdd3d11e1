import { execFileSync } from 'node:child_process';
import { EXTENSION_ID } from '../../shared/identity.ts';
import type { UserBrowser } from '../support/user-browser.ts';

const toMb = (bytes: number) => Math.round((bytes / 2 ** 20) * 10) / 10;

const resident = (pids: number[]) =>
  execFileSync('ps', ['-o', 'rss=', '-p', pids.join(',')], { encoding: 'utf8' })
    .trim()
    .split(/\s+/)
    .reduce((sum, kilobytes) => sum + Number(kilobytes) * 1024, 0);

/** In megabytes: the worker's heap after a collection, what it has stored, and resident sizes. */
export async function measureMemory({ devtools, hubs, inWorker }: UserBrowser, serverPids: number[]) {
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type, url }) => type === 'service_worker' && url.includes(EXTENSION_ID));
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: true });
  await devtools.send('HeapProfiler.collectGarbage', {}, sessionId);
  const { usedSize } = await devtools.send('Runtime.getHeapUsage', {}, sessionId);
  await devtools.send('Target.detachFromTarget', { sessionId });
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return {
    workerHeap: toMb(usedSize),
    workerStorage: toMb(await inWorker('chrome.storage.session.getBytesInUse()')),
    host: toMb(resident((await hubs()).map(({ pid }) => pid))),
    eachServer: toMb(resident(serverPids) / serverPids.length),
    browserProcess: toMb(resident(processInfo.flatMap(({ type, id }) => (type === 'browser' ? id : [])))),
  };
}
