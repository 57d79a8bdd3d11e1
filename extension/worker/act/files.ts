import { fail } from '../../../shared/failure.ts';
import type { Upload } from '../../../shared/protocol/methods.ts';
import { isObstacle, PAGE_GLOBAL } from '../../../shared/protocol/page-calls.ts';
import { isWebUrl, parseWebUrl } from '../../../shared/urls.ts';
import { confirm } from '../consent/confirm.ts';
import { requireFlowTo } from '../consent/flows.ts';
import { answerableFor } from '../consent/presses.ts';
import { requireAccess } from '../guard/access.ts';
import { callPage } from '../page-calls.ts';
import { type Incidents, incidentsOf } from '../tabs/incidents.ts';
import { command, type Page } from '../work.ts';
import type { Action } from './action.ts';
import { clickHandle, comesTrue } from './clicking.ts';
import { withTarget } from './targets.ts';

const GIVE = `function (files) { return globalThis.${PAGE_GLOBAL}.giveFiles(this, files); }`;

/** The input that a button opened need not be in the document at all, so only the debugger can hand it over. */
async function answerChooser(
  page: Page,
  { backendNodeId, frameId, session }: NonNullable<Incidents['chooser']>,
  files: Upload[],
): Promise<void> {
  const executionContextId = page.tab.worlds.all.find(
    (world) => world.frame === frameId && world.session === session,
  )?.ownContext;
  if (!backendNodeId || !executionContextId)
    fail('browser_prompt', "The page opened a file picker of the browser's own.", 'Ask the user to choose the file.');
  const { objectId } = (await command(page, 'DOM.resolveNode', { backendNodeId, executionContextId }, session)).object;
  const { result, exceptionDetails } = await command(
    page,
    'Runtime.callFunctionOn',
    { objectId, functionDeclaration: GIVE, arguments: [{ value: files }] },
    session,
  );
  if (result.value || exceptionDetails)
    fail('rejected', result.value ?? 'The field did not take the files.', 'Choose other files.');
}

export const upload: Action = (context, { target = '' }) => {
  let agreedFor: string | undefined;
  return withTarget(context.work, target, context.timeouts.action, async (handle, tries) => {
    const { work, files } = context;
    const { frameId, ref } = handle;
    const incidents = incidentsOf(work.tab);
    // A ref dies with its document, so after the answer the files can go to no other page.
    const url = await answerableFor(work, frameId);
    if (url !== agreedFor)
      await confirm(
        work,
        url,
        files.length > 1 ? 'upload files' : 'upload a file',
        files.map(({ name }) => name).join(', '),
      );
    agreedFor = url;
    await context.watch();
    const direct = await callPage(work, frameId, 'upload', { ref, files });
    if (isObstacle(direct)) return direct;
    if (!direct.given) {
      incidents.chooser = undefined;
      const clicked = await clickHandle(context, handle, tries, { readsBack: true });
      if (isObstacle(clicked)) return clicked;
      await comesTrue(context, async () => incidents.chooser !== undefined);
      const { chooser } = incidents;
      incidents.chooser = undefined;
      if (chooser) await answerChooser(work, chooser, files);
      else if (await callPage(work, frameId, 'dropFiles', { ref, files }))
        return { opaque: true, notes: ['the files were dropped on it'] };
      else
        fail(
          'wrong_kind',
          `@${ref} was clicked, but asked for no file and takes no drop.`,
          'Observe the page for the control that does.',
        );
    }
    return {
      outcome: 'changed',
      mayAnswerLate: true,
      notes: [files.length > 1 ? 'the page has the files' : 'the page has the file'],
    };
  });
};

export const download: Action = async (context, { target, value }) => {
  const { work, timeouts } = context;
  const given = value || (target && isWebUrl(target.trim()) ? target : undefined);
  const { url } = given
    ? { url: parseWebUrl(given) }
    : await withTarget(work, target ?? '', timeouts.action, async (handle, tries) => {
        const address = await callPage(work, handle.frameId, 'addressOf', { ref: handle.ref });
        // A button, or a link to a blob, makes its file only in the page.
        const clicked =
          isObstacle(address) || /^(?:https?|data):/.test(address.url)
            ? address
            : await clickHandle(context, handle, tries);
        return isObstacle(clicked) || 'url' in clicked ? clicked : { url: '' };
      });
  const incidents = incidentsOf(work.tab);
  if (url) {
    await requireAccess(work, url, 'read', 'download a file');
    if (given) await requireFlowTo(work, url);
    await context.watch();
    work.signal.throwIfAborted();
    incidents.downloadIds.add(await chrome.downloads.download({ url, saveAs: false }));
  } else if (!(await comesTrue(context, async () => incidents.downloadsBegun > 0, timeouts.action))) {
    fail(
      'download_failed',
      'The target was clicked, but no download began.',
      'Observe the page for what it wants first.',
    );
  }
  return { outcome: 'changed' };
};
