import type { Kind } from './kinds.ts';

/** One way to make a field's value from the kinds that are on offer. */
export interface Recipe {
  needs: Kind[];
  /** Worked in if they are on offer, and have no field of their own. */
  adds?: Kind[];
  /** It stands in for the real thing, so it holds only if no other field takes the value. */
  borrows?: true;
  /** What the first value must look like, where it is known. */
  when?: RegExp;
}

const from = (...needs: Kind[]): Recipe => ({ needs });
const borrowed = (...needs: Kind[]): Recipe => ({ needs, borrows: true });

/** Tried in order, after the kind itself unless that is listed. */
const RECIPES: Partial<Record<Kind, Recipe[]>> = {
  password: [from('currentPassword'), borrowed('newPassword')],
  currentPassword: [from('password')],
  newPassword: [from('password')],
  name: [{ needs: ['givenName', 'familyName'], adds: ['middleName', 'secondFamilyName'] }, borrowed('cardName')],
  givenName: [from('name')],
  familyName: [{ needs: ['familyName'], adds: ['secondFamilyName'] }, from('name')],
  secondFamilyName: [
    { needs: ['familyName'], when: /\S\s+\S/ },
    { needs: ['name'], when: /(?:\S+\s+){2}\S/ },
  ],
  birthDate: [from('birthYear', 'birthMonth', 'birthDay')],
  birthDay: [from('birthDate')],
  birthMonth: [from('birthDate')],
  birthYear: [from('birthDate')],
  phone: [{ needs: ['phone'], adds: ['callingCode', 'areaCode'] }],
  callingCode: [{ needs: ['phone'], when: /^\s*\(?(?:\+|00)/ }],
  line1: [
    { needs: ['line1'], adds: ['houseNumber'] },
    { needs: ['streetName'], adds: ['houseNumber'] },
  ],
  streetName: [from('line1')],
  houseNumber: [{ needs: ['line1'], when: /\d/ }],
  postalCodeAndCity: [from('postalCode', 'city')],
  cardName: [from('cardGivenName', 'cardFamilyName'), borrowed('name'), borrowed('givenName', 'familyName')],
  cardGivenName: [from('cardName'), borrowed('givenName'), borrowed('name')],
  cardFamilyName: [from('cardName'), borrowed('familyName'), borrowed('name')],
  cardExpiry: [from('cardMonth', 'cardYear')],
  cardMonth: [from('cardExpiry')],
  cardYear: [from('cardExpiry')],
};

export function recipesFor(kind: Kind): Recipe[] {
  const listed = RECIPES[kind] ?? [];
  return listed[0]?.needs[0] === kind ? listed : [from(kind), ...listed];
}
