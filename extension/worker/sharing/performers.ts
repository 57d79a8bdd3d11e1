import type { Params, Results } from '../../../shared/protocol/methods.ts';
import type { SHARING_METHODS } from '../../../shared/protocol/sharing-methods.ts';
import type { Errand } from '../profiles/spare-tab.ts';
import { borrow } from './borrow.ts';
import { help } from './help.ts';
import { hold } from './idle.ts';

export type SharingMethod = keyof typeof SHARING_METHODS;

export const SHARING_PERFORMERS: {
  [Name in SharingMethod]: (errand: Errand, params: Params<Name>) => Promise<Results[Name]>;
} = { borrow, help, hold };
