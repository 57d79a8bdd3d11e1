import manifest from '../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** Raised when a message changes so that the two ends would misunderstand each other. */
export const PROTOCOL = 2;

export const NATIVE_HOST_NAME = 'app.tabsight.host';

/** A public key in the manifest gives the extension the same id wherever it is loaded from. */
export const EXTENSION_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAsSojwC+Bp+es2E4EyM4AESP1eNXWmvfjorMEI7gsvqeGdZWpf8zPKFx1S8Nm/u9j5Wc6cSx7dISu5oB80Srqm+7OLi9W6NhjSdH1qwSmHeYGYVCqpGMxVTxPVgK1crNNZnzBsosqTA2fzgmkmdskdpG0c92nrUdLDY9qUtUv+3wp6+erzWFiNbf+kuKGunIZ/zzUBS0EXHkfIVCDQyRBQ210Cz3GhBFbylkOfojG0VS6Mu2wrsgAXV+Q6N681Anwp4AZvYqX/gAfFRTPyXC8bqUfnqseK2EgerfbrGA1bDwflFXWI2K5TYAkxRyrxXManAhYi9zg/5UwqL1yh7yDMQIDAQAB';

export const EXTENSION_ID = 'klolfdojkkkdeghnpmjmoildaemflpec';

/** The Web Lock that the service worker holds for as long as it lives, and the message that wakes the next one. */
export const WORKER_ALIVE = 'tabsight-worker';
