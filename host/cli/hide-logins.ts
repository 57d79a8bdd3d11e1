/** `user:password@`, with or without a scheme before it. */
const LOGIN = /[^\s='"/:]+:(?!\/\/)\S*@/g;

export const hideLogins = (text: string): string => text.replace(LOGIN, '***@');

/** Every user of the machine can list a process's arguments. Setting its title overwrites them. */
export function hideProxyArgument(proxy: string | undefined): void {
  if (!proxy?.includes('@')) return;
  const shown = `***${proxy.slice(proxy.lastIndexOf('@'))}`;
  process.title = ['tabsight', ...process.argv.slice(2).map((argument) => argument.replace(proxy, shown))].join(' ');
}
