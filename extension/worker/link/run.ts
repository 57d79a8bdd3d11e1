let run: Promise<string> | undefined;

async function stored(): Promise<string> {
  const { browserRun = crypto.randomUUID() } = await chrome.storage.session.get<{ browserRun?: string }>('browserRun');
  await chrome.storage.session.set({ browserRun });
  return browserRun;
}

/** The same for every worker until the browser is restarted or the extension reloaded. */
export function browserRun(): Promise<string> {
  run ??= stored();
  return run;
}
