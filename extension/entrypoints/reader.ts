import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installReader } from '../page/read/read.ts';

export default defineUnlistedScript(() => installReader());
