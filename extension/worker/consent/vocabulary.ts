export type Consequence = 'pay' | 'send' | 'delete' | 'publish';

interface Verbs {
  /** Those that begin a command: English, Spanish, Portuguese, French, Italian, Polish, Russian, Arabic, Indonesian. */
  first: string;
  /** Those that begin or end one: German, Dutch, Turkish, Hindi. */
  either: string;
  /** Chinese, Japanese and Korean, whose words need no space beside them. */
  unspaced: string;
}

/** Patterns, in lower case. They are held against text that has lost its Latin accents. */
export const VERBS: Record<Consequence, Verbs> = {
  pay: {
    first: `pay|buy|purchase(?= now|$| for| \\W?\\d)|donate|order now|withdraw|transfer(?= now|$| money| funds| \\W?\\d)
      |(?:place|submit|confirm|complete|finish|make|authori[sz]e|approve|send)(?: (?:my|your|the|a|this))?
      (?: (?:order|purchase|payment|booking|reservation|transfer|donation|bid|trade|money))
      |(?:complete|confirm|finish) (?:checkout|sale)|(?:start|confirm)(?: my| your)? (?:subscription|membership)|sell(?= now|$| all| \\d)
      |^(?:book|reserve|rent|pre-?order)$|request to book|(?:book|reserve|rent|pre-?order|upgrade|renew|bid)(?: it)? now
      |(?:book|reserve|rent)(?: (?:this|the|my|your|a|an))? (?:flight|room|table|ticket|seat|appointment|stay|trip|ride|car|slot)s?
      |reservar|reserver|prenota|zarezerwuj|rezerwuje|забронировать|احجز|pesan sekarang|boek nu|nu boeken
      |pagar|comprar|donar|doar|transferir|(?:realizar|confirmar|finalizar|fazer)(?: el| o| la| a)? (?:pedido|pago|pagamento)
      |confirmar(?: la| a)? compra|payer|acheter|(?:valider|confirmer|passer) (?:la|ma|le|mon|votre) (?:commande|paiement|virement)
      |paga|pagare|acquista|compra(?= ora| subito|$)|conferma (?:l.)?ordine|zapłac|kup|kupuje|zamawiam
      |оплатить|купить|заказать|подтвердить заказ|ادفع|اشتر|شراء|bayar|beli`,
    either: `bezahlen|zahlen|kaufen|(?:zahlungs|kosten)pflichtig \\p{L}+|jetzt bestellen|bestellung (?:abschicken|abschließen)
      |buchen|reservieren|uberweisen|spenden|betalen|betaal|kopen|koop|bestelling plaatsen|ode|satın al|भुगतान करें|खरीदें`,
    unspaced: `支付(?!方式|宝|寶)|付款(?!方式)|购买|購買|提交订单|提交訂單|转账|轉帳|支払う|購入(?:する|を確定|$)|今すぐ買う|注文を確定|注文する|送金|결제|구매|송금
      |立即预订|立即預訂|予約する|予約を確定|예약하기`,
  },
  send: {
    first: `send|resend|submit (?:application|message|request|report|claim)|enviar|envoyer|invia|inviare|wyslij|отправить|إرسال|أرسل|kirim`,
    either: `senden|absenden|abschicken|versenden|verzenden|versturen|verstuur|gonder|भेजें`,
    unspaced: `发送|發送|傳送|送出|送信|보내기|전송`,
  },
  delete: {
    first: `delete|remove|erase|destroy|trash|purge|wipe|move to (?:the )?(?:trash|bin)|empty (?:the )?(?:trash|bin|spam|folder)
      |(?:close|deactivate|terminate|cancel)(?: my| your| this| the)? (?:account|subscription|membership|order|booking|reservation)
      |discard|throw away|revoke|factory reset|(?:reset|restore)(?: to)? factory
      |clear(?: (?:all|my|your|the|this|browsing|chat))* (?:history|data|messages|conversations?|chats?)
      |descartar(?: el| o)? (?:borrador|rascunho)|(?:abandonner|ignorer) le brouillon|(?:scarta|annulla)(?: la)? bozza
      |eliminar|borrar|excluir|apagar|remover|supprimer|effacer|elimina|eliminare|rimuovi|usun|удалить|حذف|احذف|hapus`,
    either: `loschen|entfernen|verwerfen|verwijderen|verwijder|sil|हटाएं|हटाएँ|मिटाएं`,
    unspaced: `删除|刪除|移除|削除|破棄|舍弃|捨棄|삭제`,
  },
  publish: {
    first: `publish|(?:post|tweet)(?=$| (?:now|all|it|to|a|an|my|your|this|comment|reply|review|answer|question|message|update|ad|job)\\b)
      |repost|retweet|share (?:now|post|publicly)|go live|make (?:\\p{L}+ ){0,2}public|deploy|merge pull request|confirm merge
      |submit (?:new )?(?:review|comment|post|answer|issue)|publicar|postar|publier|pubblica|pubblicare|opublikuj|опубликовать|نشر|انشر|terbitkan`,
    either: `veroffentlichen|posten|publiceren|publiceer|yayınla|yayımla|प्रकाशित करें|पोस्ट करें`,
    unspaced: `发布|發布|發佈|发表|發表|投稿|公開する|ポストする|게시|발행`,
  },
};

/** Words before the verb that only lead up to it. */
export const LEAD_INS = `yes|ok|confirm|permanently|really|schedule|securely|si|sim|oui|ja|jetzt|nu|да`;

/** What can be removed at no loss. */
export const TRIFLES = `filters?|filtros?|filtres?|filtri|фильтры?|sort|sorting|search|query|tags?|labels?|chips?|formatting|selection
  |highlight|coupon|promo|cart|basket|bag|compare|comparison|wishlist|recipient|warenkorb|panier|carrito|cesta|carrinho|carrello|корзины`;
export const TRIFLES_UNSPACED = `筛选|篩選|购物车|購物車|フィルタ|カート|필터|장바구니`;

/** What a site sends to the user, to sign them in. */
export const CODES = `code|otp|(?:magic|reset|sign.?in|login) link|verification|codigo|codice|код`;
export const CODES_UNSPACED = `验证码|驗證碼|コード|인증`;

/** Names of places and lists that hold a verb: "purchase history", "sent items". */
export const NOUNS_UNSPACED = `记录|記錄|历史|履歴|一覧|済み|方法|手続き|设置|設定|^已|내역|목록|수단|게시판|게시물$`;

/** Buttons that say only "go on", and take their meaning from what is around them. */
export const ASSENTS = `ok|okay|yes|confirm|continue|proceed|submit|apply|go|done|next|finish|complete|i understand|i.m sure
  |si|sim|aceptar|confirmar|continuar|oui|confirmer|valider|continuer|ja|bestatigen|weiter|conferma|tak|да|подтвердить|evet
  |确定|確定|确认|確認|提交|はい|확인|예`;

/** Buttons that open an editor, and also publish what it holds. */
export const REPLIES = `reply|comment|add (?:a )?(?:comment|reply)|share|answer|responder|comentar|repondre|commenter|antworten
  |kommentieren|rispondi|commenta|ответить|回复|回覆|评论|返信|コメント|답글|댓글`;

/** In the name of a field whose text goes to other people. */
export const MESSAGES = `message|chat|reply|comment|mensaje|mensagem|nachricht|messaggio|bericht|wiadomosc|сообщение|mesaj
  |消息|訊息|メッセージ|메시지`;

/** How a dialog says that there is no way back, or that money moves. */
export const WARNINGS = {
  delete: `(?:cannot|can.t|can not) be (?:undone|recovered)|irreversible|(?:be|permanently) (?:deleted|removed|erased)|deletion|geloscht`,
  pay: `(?:be|are) (?:charged|billed)|charge (?:your|the)|(?:this|the|confirm) (?:purchase|payment|transfer)`,
};

/** How a dialog gives notice of cookies, or of what is already done. */
export const NOTICES = `uses? cookies|(?:verwende[nt]|nutz(?:t|en)) cookies|utilis\\p{L}+ des cookies|(?:usa|utiliza)(?:mos)? cookies
  |(?:was|were|has been|have been)(?: successfully)? (?:sent|placed|paid|received|posted|published|deleted)(?= successfully|[.!]| to )`;
