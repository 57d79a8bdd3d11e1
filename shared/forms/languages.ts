import { remembering } from '../collections.ts';
import type { FormField } from './model.ts';
import { squashed } from './words.ts';

/** The languages in which names of countries and months are known, besides the page's own. */
const LANGUAGES =
  'en de fr es pt pt-PT it nl pl cs sk hu ro sv da nb fi el hr bg ru uk tr ja zh zh-Hant ko hi th vi id'.split(' ');

const BY_SCRIPT: [RegExp, string][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, 'ja'],
  [/\p{sc=Hangul}/u, 'ko'],
  [/\p{sc=Han}/u, 'zh'],
];

function supported(tag: string | undefined): string | undefined {
  try {
    return tag ? Intl.DateTimeFormat.supportedLocalesOf(tag.replaceAll('_', '-'))[0] : undefined;
  } catch {
    return undefined;
  }
}

/** The language tag that the page declares, or else the one that the label's script suggests. */
export const localeOf = ({ lang, name }: FormField): string =>
  supported(lang) ?? BY_SCRIPT.find(([script]) => script.test(name))?.[1] ?? 'en';

export const languageOf = (field: FormField): string => localeOf(field).split('-')[0] ?? 'en';

export const putsFamilyFirst = (language: string): boolean => /^(?:ja|zh|ko|hu|vi)$/.test(language);

/** Looks a name up in one language after another, and builds each language's table on first use. */
function lookUp<T>(namesIn: (locale: string) => [string, T][]): (name: string, locales: string[]) => T | undefined {
  const tableOf = remembering(
    (locale: string) => new Map(namesIn(locale).map(([text, item]) => [squashed(text), item])),
  );
  return (name, locales) => {
    const wanted = squashed(name);
    for (const locale of wanted ? locales : []) {
      const found = tableOf(locale).get(wanted);
      if (found !== undefined) return found;
    }
    return undefined;
  };
}

export const everyLocale = (first: string): string[] => [first, ...LANGUAGES];

export const monthName = (month: number, locale: string, style: 'long' | 'short' = 'long'): string =>
  new Intl.DateTimeFormat(locale, { month: style, timeZone: 'UTC', calendar: 'gregory' }).format(
    Date.UTC(2001, month - 1, 15),
  );

export const monthNamed = lookUp<number>((locale) =>
  (
    [
      { month: 'long' },
      { month: 'short' },
      { month: 'long', day: 'numeric' },
      { month: 'long', year: 'numeric' },
    ] as const
  ).flatMap((style) => {
    const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC', calendar: 'gregory' });
    return Array.from({ length: 12 }, (_, at): [string, number][] => {
      const name = format.formatToParts(Date.UTC(2001, at, 15)).find(({ type }) => type === 'month')?.value ?? '';
      return [name, ...(locale === 'en' && at === 8 ? ['Sept'] : [])].map((each) => [each, at + 1]);
    }).flat();
  }),
);

/** ISO 3166-1: each country's two-letter code, then its three-letter code. */
const CODES =
  `ADAND AEARE AFAFG AGATG AIAIA ALALB AMARM AOAGO AQATA ARARG ASASM ATAUT AUAUS AWABW AXALA AZAZE BABIH BBBRB BDBGD BEBEL BFBFA BGBGR
  BHBHR BIBDI BJBEN BLBLM BMBMU BNBRN BOBOL BQBES BRBRA BSBHS BTBTN BVBVT BWBWA BYBLR BZBLZ CACAN CCCCK CDCOD CFCAF CGCOG CHCHE CICIV CKCOK CLCHL
  CMCMR CNCHN COCOL CRCRI CUCUB CVCPV CWCUW CXCXR CYCYP CZCZE DEDEU DJDJI DKDNK DMDMA DODOM DZDZA ECECU EEEST EGEGY EHESH ERERI ESESP ETETH FIFIN
  FJFJI FKFLK FMFSM FOFRO FRFRA GAGAB GBGBR GDGRD GEGEO GFGUF GGGGY GHGHA GIGIB GLGRL GMGMB GNGIN GPGLP GQGNQ GRGRC GSSGS GTGTM GUGUM GWGNB GYGUY
  HKHKG HMHMD HNHND HRHRV HTHTI HUHUN IDIDN IEIRL ILISR IMIMN ININD IOIOT IQIRQ IRIRN ISISL ITITA JEJEY JMJAM JOJOR JPJPN KEKEN KGKGZ KHKHM KIKIR
  KMCOM KNKNA KPPRK KRKOR KWKWT KYCYM KZKAZ LALAO LBLBN LCLCA LILIE LKLKA LRLBR LSLSO LTLTU LULUX LVLVA LYLBY MAMAR MCMCO MDMDA MEMNE MFMAF MGMDG
  MHMHL MKMKD MLMLI MMMMR MNMNG MOMAC MPMNP MQMTQ MRMRT MSMSR MTMLT MUMUS MVMDV MWMWI MXMEX MYMYS MZMOZ NANAM NCNCL NENER NFNFK NGNGA NINIC NLNLD
  NONOR NPNPL NRNRU NUNIU NZNZL OMOMN PAPAN PEPER PFPYF PGPNG PHPHL PKPAK PLPOL PMSPM PNPCN PRPRI PSPSE PTPRT PWPLW PYPRY QAQAT REREU ROROU RSSRB
  RURUS RWRWA SASAU SBSLB SCSYC SDSDN SESWE SGSGP SHSHN SISVN SJSJM SKSVK SLSLE SMSMR SNSEN SOSOM SRSUR SSSSD STSTP SVSLV SXSXM SYSYR SZSWZ TCTCA
  TDTCD TFATF TGTGO THTHA TJTJK TKTKL TLTLS TMTKM TNTUN TOTON TRTUR TTTTO TVTUV TWTWN TZTZA UAUKR UGUGA UMUMI USUSA UYURY UZUZB VAVAT VCVCT VEVEN
  VGVGB VIVIR VNVNM VUVUT WFWLF WSWSM XKXKX YEYEM YTMYT ZAZAF ZMZMB ZWZWE`.split(/\s+/);

/** Names in wide use that `Intl` does not give. */
const OTHER_NAMES = {
  US: 'United States of America, America, EE. UU., EUA, Vereinigte Staaten von Amerika, アメリカ, США',
  GB: 'Great Britain, Britain, United Kingdom of Great Britain and Northern Ireland, Großbritannien, Grande-Bretagne, 英国',
  KR: 'Korea, Republic of Korea, Korea Republic of, Korea South, 한국, 大韓民国',
  FR: 'France métropolitaine, Metropolitan France',
  ES: 'España peninsular, España península',
  PT: 'Portugal continental',
  NL: 'The Netherlands, Holland',
  CZ: 'Czech Republic, Česká republika, Tschechische Republik',
  TR: 'Turkey, Türkiye',
  RU: 'Russian Federation, Российская Федерация',
  CN: "People's Republic of China, Mainland China, China mainland, 中国大陆, 中國大陸, 中华人民共和国",
  TW: '臺灣, 中国台湾',
  AE: 'UAE',
  CI: 'Ivory Coast',
  TH: 'ประเทศไทย',
};

export const countryName = (code: string, locale: string, style: 'long' | 'short' = 'long'): string =>
  new Intl.DisplayNames(locale, { type: 'region', style }).of(code) ?? code;

/** The two-letter code of a country's name. */
export const countryNamed = lookUp<string>((locale) => [
  ...(['short', 'long'] as const).flatMap((style) => {
    const names = new Intl.DisplayNames(locale, { type: 'region', style });
    return CODES.flatMap((codes): [string, string][] => {
      const name = names.of(codes.slice(0, 2)) ?? '';
      return [name, name.replace('&', 'and')].map((each) => [each, codes.slice(0, 2)]);
    });
  }),
  ...Object.entries(OTHER_NAMES).flatMap(([code, names]) =>
    names.split(', ').map((name): [string, string] => [name, code]),
  ),
]);

/** Both codes of the country that has this one. */
export function countryCoded(code: string): [string, string] | undefined {
  const upper = code.trim().toUpperCase().replace(/^UK$/, 'GB');
  const found = CODES.find((codes) => codes.slice(0, 2) === upper || codes.slice(2) === upper);
  return found ? [found.slice(0, 2), found.slice(2)] : undefined;
}
