import { defineConfig } from 'wxt';
import { EXTENSION_KEY } from './shared/identity.ts';

export default defineConfig({
  srcDir: 'extension',
  publicDir: 'extension/public',
  outDir: 'dist',
  outDirTemplate: 'extension',
  imports: false,
  vite: () => ({
    oxc: { jsx: { importSource: 'preact' } },
    build: { target: 'chrome125' },
  }),
  hooks: {
    // wxt bundles each group of entry points by itself, so each gets its own file of notices.
    'vite:build:extendConfig': ([first], config) => {
      config.build = { ...config.build, license: { fileName: `licenses/${first?.name}.md` } };
    },
  },
  manifest: {
    name: 'Tabsight',
    description: 'Lets an AI agent see and work the web in background tabs of your own browser.',
    key: EXTENSION_KEY,
    action: { default_icon: { 16: 'icon/16.png', 32: 'icon/32.png' } },
    commands: { stop: { description: 'Stop every agent', suggested_key: { default: 'Alt+Shift+S' } } },
    minimum_chrome_version: '126',
    permissions: [
      'alarms',
      'cookies',
      'debugger',
      'declarativeNetRequestWithHostAccess',
      'downloads',
      'nativeMessaging',
      'notifications',
      'offscreen',
      'scripting',
      'storage',
      'system.memory',
      'tabGroups',
      'tabs',
      'webNavigation',
      'webRequest',
      'webRequestAuthProvider',
    ],
    host_permissions: ['http://*/*', 'https://*/*'],
    externally_connectable: { ids: [], matches: [] },
  },
});
