import { appSettings, inHome, localAppData, type Machine, pathIn, pathsOf, xdgConfig } from '../machine.ts';

export interface ClientSpec {
  title: string;
  /** `json` is read by the client as strict JSON; `jsonc` may hold comments. */
  format: 'json' | 'jsonc' | 'toml';
  /** The key of the table of servers. */
  section: string;
  /** A newer layout keeps the servers under this key inside `section`. */
  subsection?: string;
  /** The `type` of an entry, if the client wants one. */
  type?: string;
  /** Whether the program and its arguments are one list, `command`. */
  commandIsList?: boolean;
  envKey?: string;
  /** The paths, in parts, of the files that the client may read. The first that exists is taken, else the first. */
  files(machine: Machine): string[][];
}

/** The packaged Windows build sees a private copy of the roaming folder, laid over the real one. */
function packagedClaudeFolders(machine: Machine): string[][] {
  if (machine.platform !== 'win32') return [];
  const packages = pathsOf(machine).join(localAppData(machine), 'Packages');
  const names = machine.list(packages).filter((name) => name.startsWith('Claude_'));
  return names.map((name) => [packages, name, 'LocalCache', 'Roaming']);
}

const table = {
  'claude-desktop': {
    title: 'Claude Desktop',
    format: 'json',
    section: 'mcpServers',
    files: (machine) =>
      [...packagedClaudeFolders(machine), [appSettings(machine)]].map((folder) => [
        ...folder,
        'Claude',
        'claude_desktop_config.json',
      ]),
  },
  'claude-code': {
    title: 'Claude Code',
    format: 'json',
    section: 'mcpServers',
    type: 'stdio',
    files: (machine) => [[pathIn(machine, 'CLAUDE_CONFIG_DIR') ?? machine.home, '.claude.json']],
  },
  cursor: {
    title: 'Cursor',
    format: 'jsonc',
    section: 'mcpServers',
    files: (machine) => [[machine.home, '.cursor', 'mcp.json']],
  },
  vscode: {
    title: 'VS Code',
    format: 'jsonc',
    section: 'servers',
    type: 'stdio',
    files: (machine) => [[appSettings(machine), 'Code', 'User', 'mcp.json']],
  },
  opencode: {
    title: 'OpenCode',
    format: 'jsonc',
    section: 'mcp',
    subsection: 'servers',
    type: 'local',
    commandIsList: true,
    envKey: 'environment',
    files(machine) {
      const chosen = pathIn(machine, 'OPENCODE_CONFIG');
      return chosen ? [[chosen]] : ['json', 'jsonc'].map((end) => [xdgConfig(machine), 'opencode', `opencode.${end}`]);
    },
  },
  codex: {
    title: 'Codex',
    format: 'toml',
    section: 'mcp_servers',
    files: (machine) => [[pathIn(machine, 'CODEX_HOME') ?? inHome(machine, '.codex'), 'config.toml']],
  },
} satisfies Record<string, ClientSpec>;

export type ClientName = keyof typeof table;
export const CLIENTS: Record<ClientName, ClientSpec> = table;
export const CLIENT_NAMES = Object.keys(table) as ClientName[];

export interface ClientFile {
  name: ClientName;
  file: string;
  backup?: string;
}

export function configFileOf(machine: Machine, name: ClientName): string {
  const files = CLIENTS[name].files(machine).map((parts) => pathsOf(machine).join(...parts));
  return files.find(machine.exists) ?? (files[0] as string);
}
