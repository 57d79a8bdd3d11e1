import type { ConsentCalls } from '../../../shared/protocol/consent-calls.ts';
import { isSecret } from '../observe/secrets.ts';
import { queryDeep } from '../tree.ts';
import { control } from './control.ts';

const secrets: ConsentCalls['secrets'] = () => {
  const fields = (queryDeep('input') as HTMLInputElement[]).filter(isSecret);
  return {
    entered: fields.flatMap(({ type, value }) => (type !== 'hidden' && value) || []),
    others: fields.flatMap(({ defaultValue }) => defaultValue || []),
  };
};

export const CONSENT_CALLS: ConsentCalls = { control, secrets };
