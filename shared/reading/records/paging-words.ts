/** How pagers are worded in the main languages. Each pattern is for a whole label, in lower case, without its arrows. */

const anyOf = (...phrases: string[]): RegExp => new RegExp(`^(?:${phrases.join('|')})$`, 'u');

export const NEXT = anyOf(
  '(?:go to |show |view )?(?:the )?next(?: page| results| \\d+(?: \\p{L}+)?)?(?: of results)?(?:,? page \\d+)?',
  'older(?: posts| entries| articles| stories)?',
  'weiter|vor|nächste(?: seite)?|ältere(?: beiträge)?',
  '(?:page )?suivante?s?|(?:página )?siguiente|próxim[ao](?: página)?|seguinte|(?:pagina )?successiv[ao]|avanti',
  'volgende(?: pagina)?|nästa(?: sida)?|neste|næste|seuraava|następna(?: strona)?|dalej|další|következő|următoarea',
  'sonraki(?: sayfa)?|далее|дальше|впер[её]д|следующая(?: страница)?|далі|наступна|επόμενη',
  'trang (?:sau|tiếp|kế)|tiếp(?: theo)?|sau|berikutnya|selanjutnya|ถัดไป|अगला|التالي|الصفحة التالية|הבא|بعدی',
  '下一?[页頁]|次へ|次のページへ?|次|다음(?: 페이지)?',
);

export const PREVIOUS = anyOf(
  '(?:go to )?prev(?:ious)?(?: page| \\d+)?|newer(?: posts| entries)?|zurück|vorherige(?: seite)?|(?:page )?précédente?',
  '(?:página )?anterior|precedente|vorige|föregående|poprzednia|önceki|назад|предыдущая|trang trước|trước|sebelumnya',
  'السابق|上一?[页頁]|前へ|이전',
);

const THINGS = '(?: \\(?\\d+\\)?)?(?: (?!info|details|about|filters|options|text)\\p{L}+){0,2}(?: \\(.*\\))?';

export const MORE = anyOf(
  `(?:load|show|view|see)(?: \\d+)? (?:more|older|earlier|further|additional|remaining|next)${THINGS}|more(?: results| posts| items| stories| articles| products)?`,
  '(?:mehr|weitere)(?: \\p{L}+)? (?:laden|anzeigen)|(?:voir|afficher|charger) plus(?: d.*)?|plus de résultats',
  '(?:ver|cargar|mostrar) más(?: \\p{L}+)?|(?:ver|carregar|mostrar) mais(?: \\p{L}+)?|(?:carica|mostra|vedi) (?:altr[eio]|di più)(?: \\p{L}+)?',
  'meer (?:laden|tonen)|(?:laad|toon) meer|(?:visa|ladda|vis|last) (?:fler|flere|mer)|(?:pokaż|załaduj) więcej|daha fazla(?: göster| yükle)?',
  '(?:показать|загрузить) (?:ещ[её]|больше)(?: \\d+)?|показати ще|(?:xem|tải) thêm(?: .{1,20})?|(?:muat|lihat) lebih banyak',
  'ดูเพิ่มเติม|और देखें|(?:عرض|تحميل) المزيد|(?:加载|查看|显示|載入)更多|もっと見る|さらに(?:表示|読み込む)|더 ?보기',
);

export const ALL = anyOf(
  `(?:load|show|view|see) all${THINGS}|alle(?: \\p{L}+)? anzeigen|(?:tout voir|voir tout)|ver tod[oa]s?`,
);

export const ELLIPSIS = /^(?:…|\.{3})$/;
export const ARROWS = /[‹›«»<>←→⟨⟩❮❯▶▸►◀◂◄…+↓]|\.{3}/g;
export const FORWARD = /^[›>→⟩❯▶▸►]$/;
/** It means "next" only where no single arrow does; beside one it means "last". */
export const FAR_FORWARD = /^(?:»|>>)$/;
