import type { Params, Results } from '../../../shared/protocol/methods.ts';
import type { SHARING_METHODS } from '../../../shared/protocol/sharing-methods.ts';
import type { Errand } from '../profiles/spare-tab.ts';

export type SharingMethod = keyof typeof SHARING_METHODS;

export const SHARING_PERFORMERS: {
  [Name in SharingMethod]: (errand: Errand, params: Params<Name>) => Promise<Results[Name]>;
} = { borrow: async () => null };
