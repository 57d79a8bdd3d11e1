import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installCore } from '../page/core.ts';

export default defineUnlistedScript(() => installCore());
