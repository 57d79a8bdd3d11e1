import { Phrases } from '../words.ts';

export const CARD = new Phrases(`
  card, cc, creditcard, *karte, *karten*, carte, cb, tarjeta, cartão, carta, *kaart*, karty, karta, karcie, kartě, kártya*, cardului, kort, kortet, kortin, κάρτα*, карты, карте, карта, картки, картці, kart, kartın
  カード, 卡, 카드, कार्ड, บัตร, thẻ, kartu`);

export const CREDIT = new Phrases(
  'credit, debit, bank, kredit*, bancaire, crédito, credito, kredytow*, банковск*, kredi, クレジット, 信用, 银行, 신용',
);

/** Cards that no bank gave. */
export const OTHER_CARD = new Phrases(`
  gift, voucher, loyalty, rewards, club card, store card, gutschein*, geschenk*, kundenkarte, cadeau*, fidélité, regalo, fidelidad, presente, fedeltà, klantenkaart, podarunkow*, presentkort, gavekort
  подарочн*, бонусн*, hediye, ギフト, ポイントカード, 礼品卡, 禮品卡, 会员卡, 會員卡, 상품권, 기프트`);

export const CARD_NAME = new Phrases(`
  cardholder, card owner, name on…card, name as…card, card name, cc name, cc owner, holder name, =holder, karteninhaber, name auf…karte, =inhaber, titulaire, nom…carte, porteur, titular, nombre…tarjeta, nome…cartão, nome impresso, titolare, intestatario, nome…carta
  kaarthouder, naam op…kaart, posiadacz*, właściciel karty, nazwisko na karcie, držitel*, jméno na kartě, kártyabirtokos, kártyán szereplő, nume…card, kortinnehavare, namn på kort*, kortholder, navn på kort*, kortinhaltija, κατόχου
  владел…карты, держател*, имя на карте, власник карт*, kart sahibi, kart üzerindeki, 名義, 持卡人, 카드 소유자, 카드 명의, 소유자명, 카드에 표시된 이름, कार्डधारक, कार्ड पर नाम, ชื่อบนบัตร, ชื่อผู้ถือบัตร, chủ thẻ, tên…thẻ, pemegang kartu, nama…kartu`);

export const CARD_NUMBER = new Phrases(`
  card number, long number, card no, card nr, card num, cc number, cc num, cc no, ccn, =pan, kartennummer, karten nr, numéro…carte, n de carte, número…tarjeta, n de tarjeta, número…cartão, numero…carta, kaartnummer, creditcardnummer
  numer karty, nr karty, číslo karty, kártyaszám, număr…card*, kortnummer, kortin numero, korttinumero, αριθμός κάρτας, номер карты, номер картки, kart numarası, kart no
  カード番号, 卡号, 卡號, 卡片號碼, 卡片号码, 카드 번호, कार्ड नंबर, कार्ड संख्या, หมายเลขบัตร, เลขบัตร, số thẻ, nomor kartu`);

/** A field called only this is for the number. */
export const JUST_CARD = new Phrases(
  '=card, =cc, =credit card, =debit card, =credit or debit card, =kreditkarte, =carte bancaire, =tarjeta, =cartão',
);

export const CARD_CODE = new Phrases(`
  *cvv*, *cvc*, csc, cvn, cid, ccv, cvd, card code, card verification, card security, back of…card, prüfnummer, prüfziffer, prüfcode, cryptogramme, =crypto, kontrollnummer, kontrolcifre, 背面, 末三碼, 뒷면
  digits…back, on the back, rückseite, au dos, au verso, al dorso, reverso, no verso, sul retro, achterkant, odwrocie, оборот*, 裏面
  signature strip, signature panel`);

export const EXPIRY = new Phrases(`
  expir*, exp, expdate, expmonth, expyear, ccexp*, valid thru, valid through, valid until, valid to, good thru, validity, gültig*, ablauf*, verfall*, validité, échéance, caducidad, vencimiento, =vence, validade, vencimento, scadenza
  vervaldatum, vervalmaand, vervaljaar, geldig tot, ważności, ważna do, platnost*, lejárat*, giltig*, utgångs*, udløb*, utløp*, voimassa*, λήξης, срок действия, действует до, термін дії, son kullanma, skt
  有効期限, 有効年月, 有效期, 有效年月, 有效月年, 有效日期, 到期, 유효 기간, 만료, समाप्ति, หมดอายุ, hết hạn, masa berlaku, berlaku hingga, kedaluwarsa, kadaluarsa`);

/** Of a card, its expiry. */
export const END = new Phrases('end date, =end, =ends, =until, =bis, =fin, date de fin');

export const CARD_TYPE = new Phrases(`
  card type, cc type, card brand, type of card, card network, kartentyp, kartenart, type de carte, tipo de tarjeta, bandeira, tipo di carta, kaarttype, typ karty, тип карты, カードの種類, カード種類, カード会社, カードブランド, 卡类型, 卡別, 카드 종류, 카드사`);

export const PAYMENT = new Phrases(`
  payment, pay, zahlung*, bezahl*, paiement, pago, pagamento, betaling, betaal*, płatnoś*, platba, fizetés, betalning, оплат*, ödeme, 支払, 決済, 支付, 付款, 결제, भुगतान, ชำระเงิน, thanh toán, pembayaran`);
