import type { Candidate, Ranked } from '../candidate.ts';
import { anyOf, exactly, wordsOf } from '../words.ts';
import { type Concept, isPlainName, isShown } from './concept.ts';

const BRAND =
  'brand|manufacturer|maker|marke|hersteller|marque|fabricant|marca|fabricante|produttore|merk|marka|producent|značka|výrobce|varumärke|бренд|производитель|виробник|thương hiệu|hãng|merek|品牌|ブランド|メーカー|브랜드|제조사';

const BRAND_WORD = anyOf(BRAND);

export const brand: Concept = {
  asked: exactly(`(?:${BRAND}|make|producer)(?: name)?`),
  described: /\b(?:brand|manufacturer|(?:company|who|firm) (?:that |which )?(?:makes|made))\b/,
  labels: [
    [exactly(`(?:product |item )?(?:${BRAND})(?: name)?`, 'made by'), 0.9],
    [exactly('make|vendor|mfr|mfg'), 0.65],
    [exactly('by|von'), 0.45],
  ],
  hint: anyOf('brand|manufacturer|vendor'),
  read: ({ text }) =>
    isPlainName(text, 50) && !/[:：]/.test(text) && !BRAND_WORD.test(wordsOf(text)) ? text : undefined,
  adjust(named, { place, context }) {
    if (/navbar|logo|header/.test(context)) return named * 0.4;
    return named || ({ 'first-word': 0.16, 'first-words': 0.07 }[place.part ?? ''] ?? 0);
  },
};

const NUMBER = '(?:number|num|no|nr|n|code|id)';

const SHOWN_CODE = exactly(
  `(?:(?:product|item|our|store) )?sku(?: ${NUMBER})?`,
  '(?:item|article|art|product|stock|catalog|catalogue|cat|order|style|web|ad|listing) (?:number|num|no|nr|code|ref)|item|asin|ref|reference|code',
  'artikel ?(?:nummer|nr)|bestell ?(?:nummer|nr)|produkt ?(?:nummer|nr|code)|réf|référence(?: produit)?|code (?:article|produit)',
  'nr ref|referencia|referência|c[oó]d(?:igo)?(?: d[eo]l? \\p{L}+)?|codice(?: \\p{L}+)?|cod produs|artikelnr|varenummer|varenr|tuotenumero|cikkszám',
  'k[oó]d(?: (?:produktu|towaru|zboží))?|(?:ürün|stok) kodu|артикул|арт|код(?: товар[ау])?|κωδικός(?: \\p{L}+)?|mã (?:sản phẩm|sp|hàng)|商品番号|商品コード|品番|商品编号|货号|상품코드|상품번호',
);

export const sku: Concept = {
  asked: exactly(`sku(?: ${NUMBER})?`, `(?:item|article|product|stock|catalog) ${NUMBER}`),
  labels: [
    [exactly(`(?:(?:product|item|our|store) )?sku(?: ${NUMBER})?`), 0.92],
    [SHOWN_CODE, 0.8],
    [
      exactly(
        '(?:product|item|article|ad|listing|retailer item|web|prod) ?id|id (?:d[eo]l? )?(?:produ\\p{L}+|prodotto|art\\p{L}+)|retailer part no|pid',
      ),
      0.55,
    ],
    [exactly(`mpn|(?:(?:mfr|mfg|manufacturer) )?(?:part|model)(?: ${NUMBER})?|style`), 0.42],
    [exactly('address code'), 0.5],
    [anyOf('sku'), 0.3],
    [exactly('id'), 0.2],
  ],
  hint: anyOf(`sku|(?:product|item|article|art) ?${NUMBER}|reference`),
  read({ text }) {
    const code = text.replace(/^(?:#|sku:)\s*/i, '');
    const isCode = /^[\p{L}\d][\p{L}\d ./_+-]{1,39}$/u.test(code) && /\d|^[A-Z_-]{4,}$/.test(code);
    return isCode && !/\p{Ll}{2}\.? | \p{L}?\p{Ll}{3}/u.test(code) ? code : undefined;
  },
  // Declared data often holds a database's key, while the shop shows the code that a customer would quote.
  revise(value, ranked) {
    const isQuoted = ({ agreeing }: Ranked): boolean =>
      agreeing.some((each) => isShown(each) && each.weight > 0.6 && SHOWN_CODE.test(wordsOf(each.label ?? '')));
    if (isQuoted(value)) return value.score + (1 - value.score) * 0.3;
    return ranked.some(isQuoted) ? value.score * 0.75 : value.score;
  },
};

const SOLD_OUT = anyOf(
  'out ?of ?stock|sold ?out|oos|unavailable|not available|no longer available|not in stock|discontinued|no stock',
  'ausverkauft|vergriffen|nicht (?:mehr )?(?:verfügbar|lieferbar|auf lager|vorrätig)|épuisée?|rupture|indisponible|(?:non|plus|no) disponible',
  'agotado|sin stock|sin existencias|esgotado|indisponível|esaurito|non disponibile|uitverkocht|niet (?:meer )?(?:op voorraad|leverbaar|beschikbaar)',
  'niedostępny|brak w magazynie|vyprodáno|není skladem|slut i lager|slutsåld|udsolgt|utsolgt|tükendi|stokta yok|stoc epuizat',
  'нет в наличии|немає в наявності|закончился|распродано?|hết hàng|stok habis|在庫切れ|在庫なし|売り切れ|品切れ|缺货|售罄|无货|품절',
);
const IN_STOCK = anyOf(
  'in ?stock|limited availability|online only|in store only|pre ?order|auf lager|lieferbar|vorrätig|sofort verfügbar|en stock|disponible|em estoque|disponível',
  'disponibile|op voorraad|dostępny|skladem|i lager|på lager|stokta|în stoc|в наличии|в наявності|còn hàng|在庫あり|有货|现货',
);
/** `Tell me when it is back in stock` does not say that it is. */
const LATER = anyOf(
  'when|if|back in|soon as|notify|wann|wenn|sobald|wieder|quand|dès que|de nouveau|cuando|quando|di nuovo|zodra|weer|когда',
);
const BUY = anyOf(
  'add to (?:shopping |my |your )?(?:cart|bag|basket|trolley)|buy (?:it )?now|in den (?:warenkorb|einkaufswagen)|ajouter au panier|(?:añadir|agregar) a(?:l| la) (?:carrito|cesta)|comprar',
  'aggiungi al carrello|in winkel(?:wagen|mand)\\w*|do koszyka|do košíku|lägg i varukorg\\w*|sepete ekle|в корзину|купить|купити|mua ngay|thêm vào giỏ|カートに入れる|加入购物车|장바구니',
);
const AVAILABILITY = exactly(
  '(?:product |item )?(?:availability|stock|stock status|in ?stock|is in stock|available|is available)',
  'verfügbarkeit|disponibilité|disponibilidad|disponibilità|наличие|tình trạng',
);

function stockOf({ text, label = '', place }: Candidate): 'InStock' | 'OutOfStock' | undefined {
  if (text.length > 80 || (place.attribute === 'href' && !text.includes('schema.org')) || place.attribute === 'src')
    return undefined;
  const words = wordsOf(text);
  if (SOLD_OUT.test(words)) return 'OutOfStock';
  if ((IN_STOCK.test(words) && !LATER.test(words)) || BUY.test(words)) return 'InStock';
  if (!AVAILABILITY.test(wordsOf(label))) return undefined;
  return /^(?:true|yes|available)$/.test(words) ? 'InStock' : /^(?:false|no)$/.test(words) ? 'OutOfStock' : undefined;
}

const isOffer = ({ source, weight }: Candidate): boolean => /json-ld|microdata/.test(source) && weight > 0.6;

export const availability: Concept = {
  asked: exactly('availability|stock status|(?:is )?(?:in stock|available)'),
  labels: [[AVAILABILITY, 0.9]],
  hint: anyOf('availability|stock'),
  read: stockOf,
  adjust(named, candidate) {
    const { text, element, place } = candidate;
    if (!isShown(candidate) && place.attribute !== 'value') return named;
    if (BUY.test(wordsOf(text))) return element.closest('[disabled], [aria-disabled=true]') ? 0 : 0.5;
    // A sentence may be about a size, a shop or what would happen.
    return Math.max(named, text.length <= 32 && !place.label ? 0.62 : 0.4);
  },
  revise({ value, score, candidate, agreeing }, ranked) {
    const rival = ranked.find((other) => other.value !== value);
    if (!rival) return score;
    const isDenied = !agreeing.some(isShown) && rival.score >= 0.5 && rival.agreeing.some(isShown);
    if (stockOf(candidate) === 'InStock') return isDenied ? Math.min(score, rival.score * 0.5) : score;
    // With an offer for each size or seller, one that can be bought is enough.
    if (rival.agreeing.some((each) => isOffer(each) && each.source === candidate.source)) return score / 2;
    // Declared data goes stale, or speaks of one size, while the page goes on selling.
    const isOnSale = rival.agreeing.some(({ text, weight }) => weight > 0.7 && BUY.test(wordsOf(text)));
    if (isOnSale && !agreeing.some(isShown)) return Math.min(score, rival.score * 0.9);
    // Beside a working button to buy, the words are about one size or one branch.
    return agreeing.every(isShown) && rival.agreeing.some(isShown) && rival.score > score * 0.6 ? score * 0.6 : score;
  },
};
