import type { Field } from '../candidate.ts';
import { wordsOf } from '../words.ts';
import type { Concept } from './concept.ts';
import { availability, brand, sku } from './goods.ts';
import { currency, formerPrice, price } from './prices.ts';
import { address, author, image, likes, published, rating, reviews, summary, title, views } from './works.ts';

const CONCEPTS = [
  price,
  formerPrice,
  currency,
  brand,
  sku,
  availability,
  author,
  published,
  title,
  summary,
  address,
  image,
  views,
  likes,
  rating,
  reviews,
];

/** Words of a field's name that only say whose value it is. */
const OWNER = /^(?:the|product|item|article|page|video|post|book|job|event|recipe|movie|film|listing|current|main) /;

/** The kind of value that a field asks for. `sellerName` and `shippingPrice` are neither the name nor the price. */
export function conceptOf({ name, description = '' }: Field): Concept | undefined {
  const words = wordsOf(name);
  return (
    CONCEPTS.find(({ asked }) => asked.test(words) || asked.test(words.replace(OWNER, ''))) ??
    CONCEPTS.find(({ described }) => described?.test(wordsOf(description)))
  );
}
