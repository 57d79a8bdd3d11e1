import { familyOf, type Meaning } from '../kinds.ts';
import type { Slot } from '../slot.ts';

export interface Around {
  slots: Slot[];
  before?: Slot;
  after?: Slot;
  has(...meanings: Meaning[]): boolean;
}

export type Rule = (slot: Slot, around: Around) => Meaning | undefined;

export const is = (slot: Slot | undefined, ...meanings: Meaning[]): boolean =>
  meanings.includes(slot?.meaning as Meaning);
export const isCard = (slot: Slot | undefined): boolean =>
  familyOf(slot?.meaning) === 'card' || is(slot, 'securityCode');
