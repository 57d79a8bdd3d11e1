import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installRecorder } from '../page/demonstration/recorder.ts';

export default defineUnlistedScript(() => installRecorder());
