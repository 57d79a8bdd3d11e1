import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installFinder } from '../page/selectors/finder.ts';

export default defineUnlistedScript(() => installFinder());
