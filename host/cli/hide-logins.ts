/** `user:password@`, with or without a scheme before it. */
const LOGIN = /[^\s='"/:]+:(?!\/\/)\S*@/g;
/** A debugging address may have its key in the path or the query. */
const PAST_HOST = /(\b(?:http|ws)s?:\/\/[^\s/?']+)[/?][^\s']+/gi;

export const hideLogins = (text: string): string => text.replace(LOGIN, '***@').replace(PAST_HOST, '$1/***');

/** Every user of the machine can list a process's arguments. Setting its title overwrites them. */
export function hideArguments({ proxy, cdpUrl }: { proxy?: string; cdpUrl?: string }): void {
  const given = process.argv.slice(2);
  let shown = given;
  const hide = (secret: string, mask: string): void => {
    shown = shown.map((argument) => argument.replace(secret, () => mask));
  };
  if (proxy?.includes('@')) hide(proxy, `***${proxy.slice(proxy.lastIndexOf('@'))}`);
  if (cdpUrl) hide(cdpUrl, '***');
  if (shown !== given) process.title = ['tabsight', ...shown].join(' ');
}
