/** What is needed to read a page's numbers, money and dates. */
export interface Locale {
  /** A BCP 47 tag, with a region only if the page or its address gives one. Absent if neither names a language. */
  tag?: string;
  region?: string;
}

/** Country domains that are sold as words, and say nothing of a country. */
const VANITY_DOMAINS = /^(?:ai|io|co|tv|me|fm|ly|to|cc|gg|sh|so|ws|app|eu|su)$/;

function parsed(tag: string | null | undefined): Intl.Locale | undefined {
  try {
    const [known] = Intl.NumberFormat.supportedLocalesOf((tag ?? '').split(/[,;]/)[0]?.trim().replaceAll('_', '-'));
    return known ? new Intl.Locale(known) : undefined;
  } catch {
    return undefined;
  }
}

function regionOfAddress(url: string): string | undefined {
  const domain = URL.canParse(url) ? /\.([a-z]{2})$/.exec(new URL(url).hostname)?.[1] : undefined;
  if (!domain || VANITY_DOMAINS.test(domain)) return undefined;
  return domain === 'uk' ? 'GB' : domain.toUpperCase();
}

/** The language that the page declares, and the country that it or its domain names. */
export function localeOf(document: Document, url: string): Locale {
  const attribute = (selector: string, name: string): string | null | undefined =>
    document.querySelector(selector)?.getAttribute(name);
  const declared = [
    attribute('html', 'lang'),
    attribute('html', 'xml:lang'),
    attribute('meta[http-equiv="content-language" i]', 'content'),
    attribute('meta[property="og:locale"]', 'content'),
  ].flatMap((tag) => parsed(tag) ?? []);
  const country = regionOfAddress(url) ?? regionOfAddress(attribute('link[rel=canonical]', 'href') ?? '');
  const language = declared[0]?.language ?? (country && new Intl.Locale(`und-${country}`).maximize().language);
  const stated = declared.find((each) => each.language === language && each.region)?.region;
  // Many themes ship with `en-US`, wherever the site is.
  const region = stated === 'US' ? (country ?? stated) : (stated ?? country);
  return { tag: parsed(language && (region ? `${language}-${region}` : language))?.baseName, region };
}
