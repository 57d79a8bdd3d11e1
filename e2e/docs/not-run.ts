/** The docs' commands that no scene runs, and why. Their arguments and scripts are still checked. */
export const NOT_RUN: [command: RegExp, reason: string][] = [
  [/^npm start(?: +#.*)?$/, 'It installs and builds; package.spec.ts runs it in a scratch repository'],
  [/^(?:\w+=\S+ )*npm (?:test|run (?:test:\w+|check))\b/, 'It is this suite, or runs beside it in CI'],
  [/^(?:\w+=\S+ |xvfb-run -a )*npm run (?:bench|eval|soak)\b/, 'It takes minutes, or needs a data set or a real model'],
  [/^npm (?:version|run (?:format|train:content))\b/, 'It rewrites the checkout'],
  [/^npm run package$/, 'It needs the registry; release.spec.ts runs it'],
  [
    /^(?:npm install typescript|cp -r node_modules\/tabsight|npx tsc|npx playwright test --config playwright)\b/,
    'It needs the packed package and the registry; package.spec.ts builds and runs the examples there',
  ],
  [
    /^npm install --global \.\/tabsight-/,
    'It changes the machine; package.spec.ts installs the packed file in a project',
  ],
  [/^npm pack\b/, 'It builds; package.spec.ts runs it'],
  [/^tabsight configure +#/, 'It asks its questions at a terminal'],
  [/^tabsight warm /, 'It waits for a person to sign in; profiles.spec.ts plays one'],
  [/^npx playwright show-trace /, 'It opens a window for a person'],
  [/^docker compose /, 'It needs a Docker engine'],
  [
    /^(?:claude mcp add|npx @modelcontextprotocol\/inspector|sudo apt-get install|\(cd tabsight-extension && zip) /,
    "It needs another maker's program, which the tests do not install",
  ],
];

export const isRun = (command: string): boolean => !NOT_RUN.some(([listed]) => listed.test(command));
