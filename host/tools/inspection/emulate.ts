import { fail } from '../../../shared/failure.ts';
import type { Device } from '../../../shared/protocol/inspection-methods.ts';
import { askBrowser, type Handler } from '../handler.ts';

const SUGGESTED = 12;

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

async function deviceNamed(wanted: string): Promise<Device> {
  const { devices } = await import('playwright-core');
  const [name, found] = Object.entries(devices).find(([each]) => plain(each) === plain(wanted)) ?? [];
  if (name && found) return { ...found, name };
  const upright = Object.keys(devices).filter((each) => !each.endsWith('landscape'));
  const family = upright.filter((each) => plain(each).startsWith(plain(wanted).slice(0, 4)));
  const names = family.length ? family.slice(-SUGGESTED) : ['iPhone 15', 'Pixel 7', 'iPad Mini', 'Desktop Chrome'];
  const next = `Use a name such as ${names.join(', ')}, or give a viewport.`;
  return fail('invalid_argument', 'No device has that name.', next);
}

export const emulate: Handler<'browser_emulate'> = {
  async run({ device, ...args }, context) {
    const params = { ...args, device: device === undefined ? undefined : await deviceNamed(device) };
    return askBrowser(context, 'emulate', params);
  },
  present({ tab, device, viewport, colorScheme, notes }) {
    const parts = [device, viewport && `${viewport.width}×${viewport.height}`, colorScheme].filter(Boolean);
    return { text: [`emulating ${parts.join(', ') || 'nothing'}`, `tab ${tab}`, ...notes].join(' | ') };
  },
};
