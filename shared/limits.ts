/** Every fixed limit of the product. docs/limits.md is generated from this table. */
export const LIMIT_TABLE = {
  nativeFrameBytes: [1_048_576, 'Largest frame that Chrome takes from a native host; longer messages go in chunks'],
  messageChars: [64_000_000, 'Largest message between a client and the extension'],
  requestBytes: [8_000_000, 'Largest request from an MCP client'],
  nesting: [32, 'Levels of lists and objects in the arguments of a call'],
  replyTokens: [24_000, 'Estimated tokens in the text of any MCP reply; past them text is cut and JSON is refused'],
  replyChars: [150_000, 'Characters in the text of any MCP reply; past them text is cut and JSON is refused'],
  stepsPerBatch: [50, 'Steps in one `browser_act` call'],
  valueChars: [1_000_000, 'Characters in the `value` of a step'],
  typedChars: [2_000, 'Characters that `type` enters key by key; `fill` takes more'],
  tabsPerSession: [20, 'Tabs that one session holds open'],
  observeTokens: [20_000, 'Tokens in one observation; a larger `budget` is clamped and the reply gives a cursor'],
  contentChars: [
    60_000,
    'Characters in one content reply; a larger `maxChars` is clamped and the reply gives a cursor',
  ],
  contentTokens: [20_000, 'Estimated tokens in one content reply, its map included; past them it gives a cursor'],
  imageBytes: [700_000, 'Bytes of a screenshot in a reply; a larger one shrinks, unless it is saved with `saveTo`'],
  imageSide: [8_000, 'Pixels on the longer side of a screenshot in a reply'],
  capturePixels: [16_000, 'Height of a full-page screenshot; the reply says when the page is longer'],
  uploadBytes: [40_000_000, 'Bytes of the files in one upload'],
  logEntries: [1_000, 'Requests, and console messages, kept for each tab'],
  foundTargets: [50, 'Targets in one reply of `browser_find_targets`'],
  pageDepth: [520, 'Elements within elements that are read; a mark stands for what lies deeper'],
  frameDepth: [8, 'Frames within frames that are read'],
  answerMs: [300_000, 'Milliseconds that a call waits for the user to answer a question or give help'],
  debuggerIdleMs: [300_000, 'Milliseconds without a call after which the debugger lets go of a tab'],
  activityEntries: [200, "Entries kept in the popup's activity log"],
  fingerprintsPerSite: [
    30_000,
    'Fingerprints, about one a word, kept of what a session has read on one signed-in site',
  ],
  fingerprints: [300_000, 'Fingerprints kept for all sessions and sites together; the oldest go first'],
  leaseIdleMs: [1_800_000, 'Milliseconds without a call after which a session gives up its tabs'],
  reconnectMs: [10_000, 'Milliseconds after a break for which a call waits for the browser to connect again'],
  idleTabMs: [15_000, 'Milliseconds without a call after which a tab may be unloaded, when memory is short'],
  modelAttempts: [3, 'Attempts at one question to a model'],
  modelWaitMs: [30_000, "Milliseconds that a model's server may ask us to wait before another attempt"],
  skillsPerSite: [100, 'Skills kept for one domain; the one unused for longest goes first'],
  finishedJobs: [50, 'Finished jobs whose replies are kept'],
  logBytes: [2_000_000, 'Size at which the host log starts again; one earlier file is kept'],
} as const satisfies Record<string, readonly [number, string]>;

export const LIMITS = Object.fromEntries(Object.entries(LIMIT_TABLE).map(([name, [value]]) => [name, value])) as Record<
  keyof typeof LIMIT_TABLE,
  number
>;
