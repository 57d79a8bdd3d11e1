import { atlas, firm, museum, prizes, recipes, rival } from './articles.ts';
import { cars, clips, grid, laptops } from './figures.ts';
import { cinema, ferry, hall, jobs } from './listings.ts';
import { news } from './news.ts';
import type { Page } from './page.ts';
import { bistro, library } from './services.ts';
import { prints, shop } from './shop.ts';

const SITES = [
  atlas,
  bistro,
  cars,
  cinema,
  clips,
  ferry,
  firm,
  grid,
  hall,
  jobs,
  laptops,
  library,
  museum,
  news,
  prints,
  prizes,
  recipes,
  rival,
  shop,
];

export const PAGES: Page[] = SITES.flatMap(({ pages }) => [...pages.values()]);
