export const isCi = (): boolean => !/^(?:false|0|)$/i.test(process.env.CI?.trim() ?? '');

export const hasDisplay = (): boolean =>
  process.platform === 'darwin' ||
  process.platform === 'win32' ||
  Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
